"""Generate the page's types from the server's OpenAPI schema: `python -m scripts.page_types`."""

import json
import subprocess
from pathlib import Path

from chevalet.server.http.app import Api

ROOT = Path(__file__).parent.parent
TYPES = ROOT / "src" / "chevalet" / "web" / "js" / "wire.d.ts"
HEADING = "/** What the server takes and sends. Do not edit: `python -m scripts.page_types` generates this file. */\n\n"


def generate() -> str:
    schema = json.dumps(Api().openapi() | {"paths": {}})
    command = ["npx", "--no-install", "openapi-typescript", "--default-non-nullable", "false"]
    types = subprocess.run(command, input=schema, cwd=ROOT, capture_output=True, encoding="utf-8", check=True).stdout
    return HEADING + types[types.index("export interface components") :]


if __name__ == "__main__":
    TYPES.write_text(generate(), encoding="utf-8")

"""Generate the page's types from the server's OpenAPI schema: `python -m scripts.page_types`."""

import json
import subprocess
from pathlib import Path

from chevalet.server.http.app import Api

ROOT = Path(__file__).parent.parent
TYPES = ROOT / "build" / "wire.d.ts"

if __name__ == "__main__":
    TYPES.parent.mkdir(exist_ok=True)
    command = ["npx", "--no-install", "openapi-typescript", "--default-non-nullable", "false", "--output", str(TYPES)]
    subprocess.run(command, input=json.dumps(Api().openapi() | {"paths": {}}).encode(), cwd=ROOT, check=True)

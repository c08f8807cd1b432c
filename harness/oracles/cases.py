"""The worked turns and best plays of tests/cases."""

import json
from pathlib import Path
from typing import Any

from chevalet.study.solve.queries import read_query

FOLDER = Path(__file__).parents[2] / "tests" / "cases"


def cases(game: str, *names: str) -> list[dict[str, Any]]:
    lines = [line for name in names for line in (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
    return [case for case in map(json.loads, lines) if case["game"] == game]


def position(case: dict[str, Any]) -> Any:
    return read_query(case)[1]

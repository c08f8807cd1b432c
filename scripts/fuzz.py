"""Fuzz the parsers of notation, batch lines and records with Atheris. Any error but the project's own is a finding.

pip install -e ".[fuzz]"
python -m scripts.fuzz notation|query|record -max_total_time=60
"""

import contextlib
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["chevalet"]):
    from chevalet import records
    from chevalet.games import KITS
    from chevalet.study.solve import verdicts
    from chevalet.support.errors import ChevaletError
    from chevalet.support.files import decode
    from chevalet.support.jsondata import parse_object

TESTS = Path(__file__).parent.parent / "tests"
TURNS = [line for path in sorted(TESTS.glob("cases/*-turns.jsonl")) for line in path.read_bytes().splitlines()]


def notation(data: bytes) -> None:
    fields = dict(zip(("table", "rack", "after", "discard", "taken"), decode(data).split("/"), strict=False))
    for game in KITS:
        for opened in (True, False):
            with contextlib.suppress(ChevaletError):
                verdicts.check(fields | {"game": game, "opened": opened}, "fr")


def query(data: bytes) -> None:
    verdicts.check(parse_object(decode(data)))


def record(data: bytes) -> None:
    records.loads(data)


def samples(target: str) -> list[bytes]:
    if target == "record":
        return [path.read_bytes() for path in TESTS.glob("formats/record-*.json")]
    turns = [parse_object(line.decode()) for line in TURNS]
    typed = ["/".join(it.get(name) or "" for name in ("table", "rack", "after", "discard")).encode() for it in turns]
    return TURNS if target == "query" else [*typed, b"MAI(S)ON/S?UT/MAISON|(Z)UT"]


def main(target: str, *options: str) -> None:
    parser = {it.__name__: it for it in (notation, query, record)}[target]

    def run(data: bytes) -> None:
        try:
            parser(data)
        except ChevaletError as error:
            error.message("fr").encode()

    with tempfile.TemporaryDirectory() as corpus:
        for number, sample in enumerate(samples(target)):
            Path(corpus, str(number)).write_bytes(sample)
        atheris.Setup([sys.argv[0], corpus, *options], run)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])

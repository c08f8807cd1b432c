"""A mended table, as the command line and the server give it."""

from dataclasses import replace
from typing import Any, Literal

from typing_extensions import TypedDict

from chevalet.core.play import Proof
from chevalet.core.solver.mending import Mending
from chevalet.games import KITS, Kits
from chevalet.kit import Kit
from chevalet.study.shapes import Melds, Row
from chevalet.study.solve import solutions
from chevalet.study.solve.queries import Query, read_spoilt
from chevalet.support.errors import MalformedInput
from chevalet.support.text import Text

Outcome = Literal["valid", "mended", "impossible", "cut_short"]


class MendingJson(TypedDict):
    """`faulty` has the indices of the rows that were not valid melds. `kept` and `broken` count the others."""

    outcome: Outcome
    message: str
    after: Melds | None
    faulty: list[int]
    kept: int
    broken: int
    left_over: Row
    proof: Proof
    steps: list[str]
    moves: list[solutions.StepJson]
    frames: list[Melds]


def mend_first(query: Query, kits: Kits = KITS) -> tuple[Kit, Any, Mending]:
    """Return a query's position with its table mended, or raise `MalformedInput` if it was not."""
    kit, position = read_spoilt(query, kits)
    mending = kit.solver.mend(position)
    if mending.after is None:
        raise MalformedInput("unmendable" if mending.proof == "exact" else "mend_cut_short", summary(mending))
    return kit, replace(position, table=mending.after), mending


def outcome(mending: Mending) -> Outcome:
    if mending.after is None:
        return "impossible" if mending.proof == "exact" else "cut_short"
    return "mended" if mending.faulty else "valid"


def summary(mending: Mending) -> Text:
    if mending.left_over:
        return Text("mend.left_over", pieces=mending.left_over)
    if mending.broken:
        return Text("mend.broken" if mending.proof == "exact" else "mend.broken_unproven", count=mending.broken)
    return Text(f"mend.{outcome(mending)}")


def mending_json(query: Query, language: str = "en", kits: Kits = KITS) -> MendingJson:
    kit, position = read_spoilt(query, kits)
    mending = kit.solver.mend(position)
    steps = mending.steps
    return {
        "outcome": outcome(mending),
        "message": summary(mending).render(language),
        "after": None if mending.after is None else mending.after.to_json(),
        "faulty": list(mending.faulty),
        "kept": mending.kept,
        "broken": mending.broken,
        "left_over": mending.left_over.to_json(),
        "proof": mending.proof,
        "steps": [step.sentence(language) for step in steps],
        "moves": solutions.moves_json(steps),
        "frames": solutions.frames_json(mending.before, steps),
    }

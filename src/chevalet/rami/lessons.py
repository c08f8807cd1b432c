"""The course of rami."""

from chevalet.kit import Course, Cue, GuidedRound, Lesson, Reply
from chevalet.rami.rules import Rules
from chevalet.support.text import LANGUAGES

_TURN = GuidedRound(
    "turn",
    rack="7H 8H 4S 4D KC",
    pool="2C 9D 5S JH 3D 10C",
    discards="JS",
    cues=(Cue("turn_draw"), Cue("turn_discard", "", "KC")),
)

_TAKE = GuidedRound(
    "take",
    rack="9S 9H 3D 4D KC",
    pool="2C 7H 6S JH QD 10C",
    discards="9C",
    cues=(Cue("take_draw", source="discard"), Cue("take_lay", "9S 9H 9C", "KC")),
)

_ROUND = GuidedRound(
    "round",
    rack="7H 8H KH QS QD 3C 4C 10D",
    pool="9H JS 8D 2D 10H 6H QH 8C 2C 9S",
    discards="2S",
    opponent="5C 6C 7C QC 4S 9D AH 3H",
    replies=(Reply(discard="QC"), Reply("5C 6C 7C", "JS")),
    cues=(
        Cue("round_draw"),
        Cue("round_open", "7H 8H 9H", "KH"),
        Cue("round_take", source="discard"),
        Cue("round_group", "7H 8H 9H | QS QD QC", "10D"),
        Cue("round_again"),
        Cue("round_out", "7H 8H 9H | QS QD QC | 3C 4C 5C 6C 7C", "2D"),
    ),
)

_COURSE: Course = (
    _TURN,
    Lesson("meld", "", "7H 8H 9H KS 2C", lay=3, opened=False, answer="7H 8H 9H", discard="KS"),
    _TAKE,
    Lesson("add", "7H 8H 9H | QS QH QD", "10H QC 4S 2D", lay=2, answer="7H 8H 9H 10H | QS QH QD QC", discard="4S"),
    Lesson("joker", "5H JK 7H", "6H 4S 4D KC 2C", lay=3, answer="5H 6H 7H | 4S 4D JK", discard="KC"),
    Lesson("out", "JS QS KS", "AS 3C 3D 3H 9D", lay=4, answer="JS QS KS AS | 3H 3D 3C", discard="9D"),
    Lesson(
        "opening51",
        "",
        "KS KH KD 9S 9H 9D 7H 8H 2C",
        lay=6,
        opened=False,
        rules=Rules.PRESETS["traditional"],
        answer="7H 8H 9H | KS KH KD",
        discard="2C",
    ),
    _ROUND,
)

COURSES: dict[str, Course] = dict.fromkeys(LANGUAGES, _COURSE)

"""The course of tiles."""

from chevalet.kit import Course, Cue, GuidedRound, Lesson, Reply
from chevalet.support.text import LANGUAGES

_ROUND = GuidedRound(
    "round",
    rack="R10 R11 K4 B4 O4 O6 O7 B9",
    pool="R12 K2 R9 O8 R4 B10 K8 B3",
    opponent="B6 B7 B8 K11 B11 O11 K5 R5 B5 O5 R1 K13",
    replies=(Reply("B6 B7 B8 | K11 B11 O11"), Reply(), Reply("K5 R5 B5 O5")),
    cues=(
        Cue("round_draw"),
        Cue("round_open", "B6 B7 B8 | K11 B11 O11 | R10 R11 R12 | K4 B4 O4"),
        Cue("round_add", "B6 B7 B8 B9 | K11 B11 O11 | R10 R11 R12 | K4 B4 O4"),
        Cue("round_out", "B6 B7 B8 B9 | K11 B11 O11 | R10 R11 R12 | K4 B4 O4 | K5 R5 B5 | O5 O6 O7"),
    ),
)

_COURSE: Course = (
    Lesson("run", "", "R9 R10 R11 B12 K3", lay=3, answer="R9 R10 R11"),
    Lesson("group", "", "K12 B12 O12 R2 B7", lay=3, answer="K12 B12 O12"),
    Lesson("opening", "", "K10 R10 B10 O2 B5", lay=3, opened=False, answer="K10 R10 B10"),
    GuidedRound("draw", rack="K2 R5 R6 B9 O13", pool="R7 K8 B1 O4 K11 B3", cues=(Cue("draw"),)),
    Lesson("add", "B3 B4 B5 | K9 R9 B9", "B6 O9 K1", lay=2, answer="B3 B4 B5 B6 | K9 R9 B9 O9"),
    Lesson("borrow", "K8 R8 B8 O8", "O9 O10", lay=2, answer="K8 R8 B8 | O8 O9 O10"),
    Lesson("slide", "R2 R3 R4", "R1 K4 B4", lay=3, answer="R1 R2 R3 | K4 R4 B4"),
    Lesson("replace", "K5 R5 B5", "O5 B6 B7", lay=3, answer="K5 R5 O5 | B5 B6 B7"),
    Lesson("split", "B6 B7 B8 B9 B10", "B8", lay=1, answer="B6 B7 B8 | B8 B9 B10"),
    Lesson("joker", "R4 J R6", "R5 K9 B9", lay=3, answer="R4 R5 R6 | K9 B9 J"),
    _ROUND,
)

COURSES: dict[str, Course] = dict.fromkeys(LANGUAGES, _COURSE)

"""The course of letters, in each language."""

from chevalet.kit import Course, Cue, GuidedRound, Lesson, Reply

# These words are the same in French and in English.
_LESSONS = (
    Lesson("opening", "", "R O G A N E K W", lay=6, opened=False, answer="ORANGE"),
    Lesson("extend", "PORT", "S", lay=1, answer="SPORT"),
    Lesson("borrow", "TABLES", "K I", lay=2, answer="TABLE | SKI"),
    Lesson("joker", "T(A)BLE", "A L I N", lay=4, answer="TABLE | LI(O)N"),
)

_FRENCH_ROUND = GuidedRound(
    "round",
    rack="J A R D I U D",
    pool="N L E C T E O S S",
    opponent="M A I S O N A",
    replies=(Reply("MAISON"), Reply("LAC")),
    cues=(
        Cue("round_draw"),
        Cue("round_open", "MAISON | JARDIN"),
        Cue("round_out", "MAISONS | JARDIN | LAC | SUD"),
    ),
)

_ENGLISH_ROUND = GuidedRound(
    "round",
    rack="M O N K E B U",
    pool="Y T E C L I O S S",
    opponent="G A R D E N A",
    replies=(Reply("GARDEN"), Reply("CAT")),
    cues=(
        Cue("round_draw"),
        Cue("round_open", "GARDEN | MONKEY"),
        Cue("round_out", "GARDENS | MONKEY | CAT | BUS"),
    ),
)

COURSES: dict[str, Course] = {"en": (*_LESSONS, _ENGLISH_ROUND), "fr": (*_LESSONS, _FRENCH_ROUND)}

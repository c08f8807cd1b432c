"""The keys of sentences that the source builds at run time: for each pattern, all that its `*` can be.

The values come from the Python types wherever there is one, so a new game, option or status brings its own.
"""

from typing import get_args

from chevalet.api.refusals import _STATUS_OF
from chevalet.club.circles import TournamentStatus
from chevalet.core.play import Proof
from chevalet.core.state import MoveKind
from chevalet.core.steps import Kind
from chevalet.games import KITS
from chevalet.kit import GuidedRound
from chevalet.match.match import Status
from chevalet.match.seating.seats import Loss
from chevalet.match.stakes import Unrated
from chevalet.match.views.shapes import ReactionName
from chevalet.photo.settling import Doubt
from chevalet.server.db.owner import deeds
from chevalet.server.live.notices import news
from chevalet.study.lessons.guided import AdviceKind
from chevalet.study.puzzles.offers import NAMES
from chevalet.study.puzzles.skill import Outcome
from chevalet.study.review import facts
from chevalet.study.review.coach import Grade
from chevalet.study.review.luck import Cause
from chevalet.study.review.reasons import Why
from chevalet.study.solve import mendings
from chevalet.support.text import LANGUAGES
from tests.page.test_melds import FAULTS

RULES = {name: kit.game.position_type.RULES for name, kit in KITS.items()}
OPTIONS = [(game, *option) for game, rules in RULES.items() for option in rules.options().items()]
BOTS = {bot for kit in KITS.values() for bot in kit.bots}
LEVELS = {bot for bot in BOTS if bot.startswith("level")}
WAYS = ["shared", "friends", "code", "circle", "server"]
PRESETS = {"custom", *(preset for rules in RULES.values() for preset in rules.PRESETS)}
STEPS = [(game, step) for game, kit in KITS.items() for course in kit.courses.values() for step in course]
GUIDED = [(game, step) for game, step in STEPS if isinstance(step, GuidedRound)]
LESSONS = [(game, lesson.name) for game, kit in KITS.items() for lesson in kit.lessons]
PHOTOGRAPHED = ["table", "rack"]
UNPROVEN = set(get_args(Proof)) - {"exact"}

BUILT_IN_PYTHON = {
    "cli.*": UNPROVEN,
    "cli.card_*": "SHDC",
    "cli.doubt_*": get_args(Doubt),
    "cli.tile_*": "KRBO",
    "cli.read_*": ["table", "rack", "taken", "after", "discard"],
    "cli.move_*": [*get_args(MoveKind), "discard"],
    "cli.skipped_*": ["not_letters", "too_short", "too_long", "repeated"],
    "doctor.level_*": ["ok", "note", "problem"],
    "mend.*": get_args(mendings.Outcome),
    "word.*": ["allowed", "too_short", "not_letters", "unknown_word"],
    "word.*_list": LANGUAGES,
    "push.*": get_args(news.Kind),
    "rule.*": [name for _, name, _ in OPTIONS],
    "from.*": ["rack", "hand", "aside"],
    "step.*": [*get_args(Kind), "pick_up"],
    "where.*": ["table", "after", "typed"],
    "where.*_meld": ["table", "after", "typed"],
    # The three functions that build errors. Most of their keys are spelt out where they are called.
    "malformed.*": [],
    "illegal.*": ["invalid_meld", "not_a_word"],
    "refusal.*": _STATUS_OF.keys() - {"not_your_turn", "round_over"},
}

BUILT_ON_THE_PAGE = {
    "at_stake.*": ["helped", "displaced"],
    "push.*": ["plain_http", "unsupported", "blocked"],
    "board.*": [],  # A key of local storage, and no sentence.
    "bot.*": [f"{bot}{form}" for bot in (*BOTS, "random") for form in ("", "_short")],
    "cause.*": get_args(Cause),
    "character.*": LEVELS,
    "chat.*": [],  # Another key of local storage.
    "count.*": KITS,
    "draw.*": ["stock", "laid", "kept", "thrown", "taken_not_laid", "discard_just_taken"],
    "fact.*": get_args(facts.Kind),
    "fine.*": [name for name, kit in KITS.items() if kit.engine.evaluator],
    "game.*": KITS,
    "grade.*": set(get_args(Grade)) - {"costly", "stand_in"},
    "guide.do_*": get_args(AdviceKind),
    "guide.score_*": KITS,
    # The page takes the first of these that exists, which a test of its own covers.
    "help.*": [],
    "help.*_*": [],
    "example.*_*": [],
    "example.*_*_*": [],
    "clause.*_*": [],
    "clause.*_*_*": [],
    "lost.*": get_args(Loss),
    "luck.*": ["good", "bad", "usual"],
    "meld.*": FAULTS,
    "against.*": LEVELS,
    "pitch.*": KITS,
    "terms.*": PRESETS,
    "ways.*": WAYS,
    "way_help.*": WAYS,
    "device.kept_*": ["not_yet", "ready", "no_words", "words_full", "full", "refused"],
    "saving.added_*": ["matches", "sheets", "puzzles"],
    "owner.deed_*": get_args(deeds.Kind),
    "home.state_*": [*get_args(Status), "your_turn"],
    "lesson.*_*": [*LESSONS, *((game, cue.line) for game, guided in GUIDED for cue in guided.cues)],
    "lesson.*_*_done": [(game, guided.name) for game, guided in GUIDED],
    "lesson.*_*_title": [(game, step.name) for game, step in STEPS],
    "move.*": set(get_args(MoveKind)) - {"play"},
    "option.*": [name for _, name, _ in OPTIONS],
    "option.*_*": [(name, value) for _, name, allowed in OPTIONS for value in allowed if isinstance(value, str)],
    "pad.pieces_*": KITS,
    "camera.*": PHOTOGRAPHED,
    "photo.*": ["not_fetched", "cannot_run"],
    "photo.doubt_*": get_args(Doubt),
    "photo.how_*": PHOTOGRAPHED,
    "photo.title_*": PHOTOGRAPHED,
    "solver.*": PHOTOGRAPHED,
    "piece.card_*": "SHDC",
    "piece.index_*": "JQK",
    "piece.rank_*": "AJQK",
    "piece.tile_*": "KRBO",
    "piles.step_*": ["draw", "meld", "discard"],
    "presence.*": ["bot", "here", "away"],
    "preset.*": PRESETS,
    "preset.*_help": PRESETS,
    "puzzle.grade_*": NAMES.values(),
    "puzzle.result_*": get_args(Outcome),
    "puzzle.state_*": [*get_args(Outcome), "begun", "new"],
    "puzzle.task_*": KITS,
    "reaction.*": get_args(ReactionName),
    "review.*": ["missed", "missed_out"],
    "rules.*": KITS,
    "rules.gestures_*": KITS,
    "winner.match_*": ["you", "other"],
    "winner.round_*": ["you", "other"],
    "scores.place_*": range(1, max(kit.game.seats[-1] for kit in KITS.values()) + 1),
    "setup.pace_*": ["fast", "normal", "slow"],
    "entry.*": ["valid", "invalid", "unjudged"],
    "entry.keyboard_*": KITS,
    "advice.*": UNPROVEN,
    "solver.notation_*": KITS,
    "sort.*": ["melds", "runs", "groups", "alphabet", "shuffle"],
    "sort.by_*": ["melds", "runs", "groups"],
    "spoken.example_*": KITS,
    "spoken.help_*": KITS,
    "spoken.read_*": ["rack", "table", "last", "game"],
    "table.to_open_*": [name for name, kit in KITS.items() if not kit.game.has_discard],
    "suit.*": "KRBOSHDC",
    "theme.*": ["auto", "light", "dark"],
    "trial.*": ["no_better", "better", "best", "out"],
    "typing.*": KITS,
    "tournament.*": ["present", "absent", "outside"],
    "tournament.status_*": get_args(TournamentStatus),
    "unrated.*": get_args(Unrated),
    "why.*": get_args(Why),
}

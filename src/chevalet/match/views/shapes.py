"""The view of a match, described once. The OpenAPI schema and the page's types are generated from this."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from chevalet.club.shapes import Status
from chevalet.core.state import MoveJson, Phase
from chevalet.match.challenge import ChallengeState
from chevalet.match.notices import Notice
from chevalet.match.permissions import MatchAction, Permissions
from chevalet.match.seating.history import FormerHolder
from chevalet.match.seating.seats import Loss
from chevalet.match.setup import Setup
from chevalet.match.stakes import Unrated
from chevalet.match.standings import Standing
from chevalet.study.shapes import Melds, Row, RulesJson

ReactionName = Literal["bravo", "wow", "laugh", "think", "oops", "thanks"]
AtStake = Literal["rated", "unrated", "helped", "displaced", "left"]


class Seat(TypedDict):
    """An open seat has no name. `pieces` is the size of the rack, and `score` includes the round in progress.

    `face` is that of the player who holds it. `relinks` counts the new links that were issued for it.
    """

    name: str | None
    kind: str
    pieces: int
    opened: bool
    score: int
    stand_in: str | None
    hints: int
    face: int | None
    relinks: int


class RoundResult(TypedDict):
    """A round that has ended, whose racks and seed are no longer secret.

    `penalties` has what each piece left is worth. Under the rule `unopened_penalty`, a seat that had not `opened` paid
    that instead. `doubled` says that a *rami sec* doubled what each seat lost.
    """

    round: int
    scores: list[int]
    places: list[int]
    blocked: bool
    seed: str
    racks: Melds
    penalties: list[list[int]]
    opened: list[bool]
    doubled: bool


class View(TypedDict):
    """What one seat, or a spectator, is told about a match."""

    id: str
    game: str
    status: Status
    version: int
    round: int
    rounds: int
    target: int | None
    turn: int | None
    you: int | None
    actions: list[MatchAction]
    rack: Row
    taken: str | None
    table: Melds
    pool: int
    seats: list[Seat]
    discard_top: str | None
    phase: Phase | None
    rules: RulesJson
    seconds_left: float | None
    seed_hash: str | None
    result: RoundResult | None
    standings: list[Standing]
    paused: bool


class PastPlay(TypedDict):
    """Who laid something, and on what table."""

    seat: int
    before: Melds


class WordQuestion(TypedDict):
    """The word that the player whose turn it is has asked the table to accept, and the people who have yet to."""

    word: str
    awaited: list[int]
    refused_by: int | None


class ChallengeView(TypedDict):
    """Seat 0 has challenged seat 1. Whoever declines or withdraws leaves their seat."""

    state: ChallengeState
    slow: bool
    declined_by: str | None


class Detail(TypedDict):
    setup: Setup
    host: int
    rematch: str | None
    hinted: bool
    agreed: list[str]
    voters: list[int]
    question: WordQuestion | None
    last_result: RoundResult | None
    scores: list[list[int]]
    earlier_standings: list[Standing]
    dealer: int | None
    start_draw: Row
    owners: list[int]
    move_count: int
    moves: list[MoveJson]
    plays: list[PastPlay]
    timer_waits: bool
    unready: list[int]
    former: list[FormerHolder]
    name: str | None
    code: str | None
    circle: str | None
    tournament: str | None
    manual_start: bool
    ended_early: bool
    rated: bool
    why_unrated: Unrated | None
    stakes: list[AtStake]
    sheet: str | None
    challenge: ChallengeView | None


class DetailedView(View, Detail):
    """A view with what the page shows and a program seldom needs.

    `unready` has the people whom the deal has not reached, in a match with a timer. While it is the turn of one of
    them, `timer_waits`. `sheet` is the score sheet that has taken the match's place in its tournament, if one has.
    `voters` has the people who must agree to a word that the list lacks. `earlier_standings` are those from
    before the round of `last_result`, and are empty until two rounds have ended.

    `stakes` says how each seat stands for its rating: one that was `helped` cannot win, one that was `displaced` cannot
    lose, and one that `left` has lost. `lost` says how the caller lost their seat, if they have none now, and
    `may_return` that joining would give it back. `challenge` is set until the deal, if the match was made as one.
    """

    may: Permissions
    notices: list[Notice]
    chat_count: int
    lost: Loss | None
    may_return: bool


class PresenceMessage(TypedDict):
    """The seats that are connected. Since they bear on what the receiver may do, `may` replaces that of its view."""

    type: Literal["presence"]
    seats: list[int]
    may: Permissions


class ReactionMessage(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: ReactionName
    author: NotRequired[str]  # As in a line of the chat. A bot has none.


class ChatLine(TypedDict):
    """What someone said. `number` counts from 1 in each match. `seat` is null if that seat was dropped at the start.

    `author` stands for the person, at all their tables, so that a client can mute them.
    """

    number: int
    seat: int | None
    name: str
    author: str
    text: str
    at: float


class ChatMessage(ChatLine):
    type: Literal["chat"]


class DraftMessage(TypedDict):
    """The felt as the player whose turn it is has it, after `move` moves of the round.

    A piece from their rack is null. With `rows` null, the draft is withdrawn.
    """

    type: Literal["draft"]
    seat: int
    round: int
    move: int
    rows: list[list[str | None]] | None


class PongMessage(TypedDict):
    """The answer to a ping, with the latest version of the match that this server knows."""

    type: Literal["pong"]
    version: int


Message = View | DetailedView | PresenceMessage | ReactionMessage | ChatMessage | DraftMessage | PongMessage

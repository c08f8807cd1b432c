"""A table as its log of events leaves it. A room is frozen; `after` gives the next one.

An event is a JSON object with `type` and `at`, and with `seed` if it deals a round. docs/architecture.md lists them.
"""

from typing import Any, NamedTuple

from chevalet.core.game import Game
from chevalet.core.pieces import Table
from chevalet.core.rules import BaseRules
from chevalet.core.state import Action, Result, State, put
from chevalet.games import KITS

Event = dict[str, Any]
HUMAN = "human"


class Seat(NamedTuple):
    """`token` is a hash. `stand_in` names the bot that plays for an absent person."""

    kind: str
    name: str | None = None
    token: str | None = None
    stand_in: str | None = None
    hints: int = 0

    @property
    def is_open(self) -> bool:
        return self.kind == HUMAN and self.token is None

    @property
    def bot(self) -> str | None:
        """The bot that plays this seat now, if one does."""
        return self.stand_in or self.kind.partition(":")[2] or None


class Setup(NamedTuple):
    game: str
    rules: dict[str, Any]
    rounds: int
    turn_seconds: float | None
    bot_seconds: float
    hints: bool
    words: str | None


class Room(NamedTuple):
    id: str
    setup: Setup
    rules: BaseRules
    seats: tuple[Seat, ...]
    host: int
    version: int = 0
    state: State | None = None
    results: tuple[Result, ...] = ()
    ended: State | None = None  # The last state of the latest round that ended.
    plays: tuple[tuple[int, Table], ...] = ()  # Who made the latest plays that laid something, and on what table.
    played_version: int = 0  # Of the latest event that changed the round. An action made since then is not stale.
    acted_at: float = 0
    turn_began_at: float = 0
    hinted: bool = False  # In this turn.
    rematch: str | None = None

    @classmethod
    def created(cls, table_id: str, event: Event, words: object) -> "Room":
        setup = Setup(**event["setup"])
        seats = tuple(Seat(**seat) for seat in event["seats"])
        return cls(table_id, setup, _rules(setup, words), seats, event["host"])._completed(event)

    @property
    def game(self) -> Game[Any]:
        return KITS[self.setup.game].game

    @property
    def status(self) -> str:
        if self.state is None:
            return "waiting"
        if not self.state.over:
            return "playing"
        return "finished" if len(self.results) >= self.setup.rounds else "round_over"

    @property
    def round(self) -> int:
        return len(self.results) + (self.status == "playing")

    @property
    def due_at(self) -> float | None:
        """When the server has to act: for a bot, or for a player whose time runs out."""
        if self.state is None or self.state.over:
            return None
        if self.seats[self.state.turn].bot:
            return self.acted_at + self.setup.bot_seconds
        return self.turn_began_at + self.setup.turn_seconds if self.setup.turn_seconds else None

    def seat_of(self, token_hash: str | None) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if token_hash and seat.token == token_hash), None)

    def after(self, event: Event, words: object, action: Action | None = None) -> "Room":
        """Apply an event. A new action is given as `action` too, and judged; a stored one is replayed."""
        match event["type"]:
            case "action":
                room = self._acted(event, action)
            case "seat":
                room = self._replace(seats=put(self.seats, event["seat"], Seat(**event["as"])))
                if self.state and self.state.turn == event["seat"] and self.seats[event["seat"]].bot:
                    room = room._replace(turn_began_at=event["at"])
            case "setup":
                setup = Setup(**event["setup"])
                room = self._replace(setup=setup, rules=_rules(setup, words))
            case "hint":
                seat = self.seats[event["seat"]]
                room = self._replace(
                    seats=put(self.seats, event["seat"], seat._replace(hints=seat.hints + 1)), hinted=True
                )
            case "rematch":
                room = self._replace(rematch=event["id"])
            case _:
                room = self
        return room._completed(event)

    def _acted(self, event: Event, action: Action | None) -> "Room":
        game, before, seat = self.game, self.state, event["seat"]
        assert before is not None
        if action is None:
            state = game.replay(before, seat, game.parse_action(event["action"]))
        else:
            state = game.apply(before, seat, action)
        room = self._replace(state=state, played_version=self.version + 1, acted_at=event["at"])
        if state.turn != seat:
            room = room._replace(turn_began_at=event["at"], hinted=False)
        if state.history[-1].laid:
            room = room._replace(plays=(*self.plays, (seat, before.table))[-len(self.seats) :])
        result = game.result(state)
        return room._replace(results=(*self.results, result), ended=state) if result else room

    def _completed(self, event: Event) -> "Room":
        """Count the event, and deal if it brings a seed."""
        version = self.version + 1
        if "seed" not in event:
            return self._replace(version=version)
        state = self.game.deal(self.rules, len(self.seats), event["seed"], len(self.results) + 1)
        dealt = self._replace(version=version, played_version=version, state=state, plays=(), hinted=False)
        return dealt._replace(acted_at=event["at"], turn_began_at=event["at"])


def _rules(setup: Setup, words: object) -> BaseRules:
    game = KITS[setup.game].game
    return game.with_words(game.rules(None, setup.rules), words)

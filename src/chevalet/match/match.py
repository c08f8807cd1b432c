"""A match as its log of events leaves it. A match is frozen; `after` gives the next one."""

from typing import Literal, NamedTuple

from chevalet.core.game import Game
from chevalet.core.kit import Kit
from chevalet.core.pieces import Table
from chevalet.core.rules import BaseRules
from chevalet.core.state import Action, Result, State, put
from chevalet.games import Kits
from chevalet.match.events import Acted, Event, Seated, seed_of
from chevalet.match.seats import Seat
from chevalet.match.setup import Setup
from chevalet.support.errors import refusal
from chevalet.support.text import quote

Status = Literal["waiting", "playing", "round_over", "finished"]


class Match(NamedTuple):
    id: str
    kits: Kits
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
    def created(cls, match_id: str, event: Event, kits: Kits) -> "Match":
        if event["type"] != "create":
            raise refusal("damaged_match", version=1, cause=f"type {quote(event['type'])}")
        setup, seats = event["setup"], tuple(Seat(**seat) for seat in event["seats"])
        return cls(match_id, kits, setup, _rules(setup, kits), seats, event["host"])._completed(event)

    @property
    def kit(self) -> Kit:
        return self.kits[self.setup["game"]]

    @property
    def game(self) -> Game:
        return self.kit.game

    @property
    def status(self) -> Status:
        if self.state is None:
            return "waiting"
        if not self.state.over:
            return "playing"
        return "finished" if len(self.results) >= self.setup["rounds"] else "round_over"

    @property
    def round(self) -> int:
        return len(self.results) + (self.status == "playing")

    @property
    def due_at(self) -> float | None:
        """When the server has to act: for a bot, or for a player whose time runs out."""
        if self.state is None or self.state.over:
            return None
        if self.seats[self.state.turn].bot:
            return self.acted_at + self.setup["bot_seconds"]
        seconds = self.setup["turn_seconds"]
        return self.turn_began_at + seconds if seconds else None

    def seat_of(self, token_hash: str | None) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if token_hash and seat.token == token_hash), None)

    def after(self, event: Event, action: Action | None = None) -> "Match":
        """Apply an event. A new action is given as `action` too, and judged; a stored one is replayed."""
        if event["type"] == "action":
            changed = self._acted(event, action)
        elif event["type"] == "seat":
            changed = self._seated(event)
        elif event["type"] == "setup":
            changed = self._replace(setup=event["setup"], rules=_rules(event["setup"], self.kits))
        elif event["type"] == "hint":
            seat = self.seats[event["seat"]]
            seats = put(self.seats, event["seat"], seat._replace(hints=seat.hints + 1))
            changed = self._replace(seats=seats, hinted=True)
        elif event["type"] == "rematch":
            changed = self._replace(rematch=event["id"])
        elif event["type"] == "deal":
            changed = self
        else:
            raise refusal("damaged_match", version=self.version + 1, cause=f"type {quote(event['type'])}")
        return changed._completed(event)

    def _seated(self, event: Seated) -> "Match":
        at = event["seat"]
        changed = self._replace(seats=put(self.seats, at, Seat(**event["as"])))
        if self.state and self.state.turn == at and self.seats[at].bot:
            return changed._replace(turn_began_at=event["at"])
        return changed

    def _acted(self, event: Acted, action: Action | None) -> "Match":
        game, before, seat = self.game, self.state, event["seat"]
        assert before is not None
        if action is None:
            state = game.replay(before, seat, game.parse_action(event["action"]))
        else:
            state = game.apply(before, seat, action)
        changed = self._replace(state=state, played_version=self.version + 1, acted_at=event["at"])
        if state.turn != seat:
            changed = changed._replace(turn_began_at=event["at"], hinted=False)
        if state.history[-1].laid:
            changed = changed._replace(plays=(*self.plays, (seat, before.table))[-len(self.seats) :])
        result = game.result(state)
        return changed._replace(results=(*self.results, result), ended=state) if result else changed

    def _completed(self, event: Event) -> "Match":
        """Count the event, and deal if it brings a seed."""
        version, seed = self.version + 1, seed_of(event)
        if seed is None:
            return self._replace(version=version)
        state = self.game.deal(self.rules, len(self.seats), seed, len(self.results) + 1)
        dealt = self._replace(version=version, played_version=version, state=state, plays=(), hinted=False)
        return dealt._replace(acted_at=event["at"], turn_began_at=event["at"])


def _rules(setup: Setup, kits: Kits) -> BaseRules:
    rules: BaseRules = kits[setup["game"]].game.rules(None, setup["rules"])
    return rules

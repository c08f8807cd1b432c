"""A match as its log of events leaves it. A match is frozen; `after` gives the next one."""

from typing import Literal, NamedTuple

from chevalet.core.game import Game
from chevalet.core.kit import Kit
from chevalet.core.pieces import Table
from chevalet.core.rules import BaseRules
from chevalet.core.state import Action, Result, State, put
from chevalet.games import Kits
from chevalet.match.events import Acted, Event, Seated, seed_of, unready_of
from chevalet.match.notices import Notice, NoticeKind, with_notice
from chevalet.match.seats import FormerHolder, Loss, Seat
from chevalet.match.setup import Setup
from chevalet.support.errors import refusal
from chevalet.support.text import quote

Status = Literal["waiting", "playing", "round_over", "finished"]
MOST_LOST_TOKENS = 64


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
    unready: frozenset[int] = frozenset()  # The people whose timers wait for this round's deal to reach them.
    notices: tuple[Notice, ...] = ()
    former: tuple[FormerHolder, ...] = ()
    lost_tokens: tuple[tuple[str, Loss], ...] = ()  # The hashes of the latest few.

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
    def has_ended(self) -> bool:
        """Whether nothing more can be played: it is finished, or nobody is left to deal the next round."""
        status = self.status
        return status == "finished" or (status == "round_over" and not any(seat.token for seat in self.seats))

    @property
    def timer_waits(self) -> bool:
        return self.state is not None and self.state.turn in self.unready

    @property
    def runs_out_at(self) -> float | None:
        """When the time of the person whose turn it is runs out, if their timer is running."""
        state, seconds = self.state, self.setup["turn_seconds"]
        if not seconds or state is None or state.over or self.seats[state.turn].bot or self.timer_waits:
            return None
        return self.turn_began_at + seconds

    @property
    def due_at(self) -> float | None:
        """When the server has to act: for a bot, or for a player whose time runs out."""
        if self.state and not self.state.over and self.seats[self.state.turn].bot:
            return self.acted_at + self.setup["bot_seconds"]
        return self.runs_out_at

    def name_of(self, at: int) -> str | None:
        return self.seats[at].name or (f"Bot {at + 1}" if self.seats[at].bot else None)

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
            changed = self._replace(seats=seats, hinted=True)._reached(event["seat"], event["at"])
        elif event["type"] == "rematch":
            changed = self._replace(rematch=event["id"])._noting("rematch", event.get("by"))
        elif event["type"] == "deal":
            changed = self._noting("dealt", event.get("by"))
        elif event["type"] == "ready":
            changed = self._reached(event["seat"], event["at"])
        elif event["type"] == "resume":
            changed = self._replace(turn_began_at=event["at"])
        else:
            raise refusal("damaged_match", version=self.version + 1, cause=f"type {quote(event['type'])}")
        return changed._completed(event)

    def _noting(self, kind: NoticeKind, seat: int | None, by: int | None = None) -> "Match":
        """Add a notice of the event that is being applied, unless it is an old one that does not name the seat."""
        if seat is None:
            return self
        other = None if by == seat else by
        notice = Notice(version=self.version + 1, kind=kind, seat=seat, by=other, name=self.seats[seat].name)
        return self._replace(notices=with_notice(self.notices, notice))

    def _reached(self, seat: int, now: float) -> "Match":
        """Stop waiting for the deal to reach a seat. If it is that seat's turn, its time starts now."""
        if seat not in self.unready:
            return self
        is_its_turn = self.state is not None and self.state.turn == seat
        return self._replace(unready=self.unready - {seat}, turn_began_at=now if is_its_turn else self.turn_began_at)

    def _seated(self, event: Seated) -> "Match":
        at, by = event["seat"], event.get("by")
        old, new = self.seats[at], Seat(**event["as"])
        changed = self
        if old.token and new.token is None:
            loss: Literal["left", "removed"] = "left" if by == at else "removed"
            changed = changed._losing(old.token, loss)._noting(loss, at, by)
        elif old.token and new.token != old.token:
            changed = changed._losing(old.token, "moved")
        elif new.stand_in != old.stand_in:
            changed = changed._noting("stand_in" if new.stand_in else "seat_back", at, by)
        if new.kind != old.kind:
            changed = changed._crediting(at)
        if new.bot:
            changed = changed._reached(at, event["at"])
        if self.state and self.state.turn == at and old.bot:
            changed = changed._replace(turn_began_at=event["at"])
        seats = put(self.seats, at, new)
        return changed._replace(seats=seats, host=_host_among(seats, self.host))

    def _losing(self, token_hash: str, loss: Loss) -> "Match":
        return self._replace(lost_tokens=(*self.lost_tokens, (token_hash, loss))[-MOST_LOST_TOKENS:])

    def _crediting(self, at: int) -> "Match":
        """Remember the holder of a seat that is changing hands, if a round ended while they held it."""
        credited = max((it["rounds"] for it in self.former if it["seat"] == at), default=0)
        if len(self.results) == credited:
            return self
        holder = FormerHolder(seat=at, name=self.name_of(at) or "", kind=self.seats[at].kind, rounds=len(self.results))
        return self._replace(former=(*self.former, holder))

    def _acted(self, event: Acted, action: Action | None) -> "Match":
        game, before, seat = self.game, self.state, event["seat"]
        assert before is not None
        if action is None:
            state = game.replay(before, seat, game.parse_action(event["action"]))
        else:
            state = game.apply(before, seat, action)
        changed = self._reached(seat, event["at"])
        changed = changed._replace(state=state, played_version=self.version + 1, acted_at=event["at"])
        if event.get("timeout") and (state.turn != seat or state.over):  # Once, though a turn of rami is two actions.
            changed = changed._noting("timeout", seat)
        if state.turn != seat:
            changed = changed._replace(turn_began_at=event["at"], hinted=False)
        if state.history[-1].laid:
            changed = changed._replace(plays=(*self.plays, (seat, before.table))[-len(self.seats) :])
        result = game.result(state)
        return (
            changed._replace(results=(*self.results, result), ended=state, unready=frozenset()) if result else changed
        )

    def _completed(self, event: Event) -> "Match":
        """Count the event, and deal if it brings a seed."""
        version, seed = self.version + 1, seed_of(event)
        if seed is None:
            return self._replace(version=version)
        state = self.game.deal(self.rules, len(self.seats), seed, len(self.results) + 1)
        dealt = self._replace(version=version, played_version=version, state=state, plays=(), hinted=False)
        return dealt._replace(acted_at=event["at"], turn_began_at=event["at"], unready=unready_of(event))


def _host_among(seats: tuple[Seat, ...], host: int) -> int:
    """Pass on the role of a host who has left, if possible to someone for whom no bot is standing in."""
    if seats[host].token:
        return host
    people = [at for at, seat in enumerate(seats) if seat.token]
    return min(people, key=lambda at: seats[at].stand_in is not None, default=host)


def _rules(setup: Setup, kits: Kits) -> BaseRules:
    rules: BaseRules = kits[setup["game"]].game.rules(None, setup["rules"])
    return rules

"""A match as its log of events leaves it. A match is frozen; `after` gives the next one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from chevalet.core.bots.cast import animal_name, twins
from chevalet.core.game import Game
from chevalet.core.pieces import Table
from chevalet.core.rules import BaseRules
from chevalet.core.state import Action, Result, State, put
from chevalet.games import Kits
from chevalet.kit import Kit
from chevalet.match.events import Acted, Event, Seated, asker_of_chore, seed_of, unready_of
from chevalet.match.notices import Notice, NoticeKind, with_notice
from chevalet.match.seats import FormerHolder, Loss, LostSeat, Person, Seat, people_in, renumbering, vacated
from chevalet.match.setup import Hosting, Setup
from chevalet.match.standings import has_reached, totals
from chevalet.support.errors import refusal
from chevalet.support.text import quote

Status = Literal["waiting", "playing", "round_over", "finished"]
MOST_LOST_TOKENS = 64
MOST_LOST_PLAYERS = 64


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
    was_hinted: bool = False  # Ever.
    rematch: str | None = None
    unready: frozenset[int] = frozenset()  # The people whose timers wait for this round's deal to reach them.
    notices: tuple[Notice, ...] = ()
    former: tuple[FormerHolder, ...] = ()
    lost_tokens: tuple[LostSeat, ...] = ()  # The latest few.
    lost_players: tuple[LostSeat, ...] = ()
    people: tuple[Person | None, ...] = ()  # For each seat, from the first deal on.
    twins: frozenset[int] = frozenset()  # From the first deal on, the seats of the animals that have a first name.
    yet_to_move: frozenset[int] = frozenset()  # In a rematch, the seats whose people have made no move of their own.
    relinks: tuple[int, ...] = ()  # The seat of each new link that was issued, or that went from player to player.
    linked_by: tuple[tuple[int, int | None], ...] = ()  # The seat of each new link, and the seat that issued it.
    hosting: Hosting = Hosting()
    code: str | None = None
    created_at: float = 0
    ended_at: float | None = None
    paused_at: float | None = None
    was_ended: bool = False  # From outside, before its last round was over.
    whole_rounds: int = 0  # Of `results`, those that were played to their end.
    moves_by_hand: tuple[int, ...] = ()  # For each seat, from the first deal on. The timer's moves are among them.
    moves_by_bot: tuple[int, ...] = ()  # For each seat, those that a bot made for a person who had not left.
    swapped: frozenset[int] = frozenset()  # The seats that have changed their kind since the first deal.
    sheet: str | None = None  # The score sheet that has taken its place. Then it counts for nothing.
    chores: Mapping[int, int] = {}  # For each seat, how many changes of seats, setup and pauses it has asked for.
    was_timed: bool = False  # Whether a stand-in took this turn over from a person, whose time has therefore begun.

    @classmethod
    def created(cls, match_id: str, event: Event, kits: Kits) -> "Match":
        if event["type"] != "create":
            raise refusal("damaged_match", version=1, cause=f"type {quote(event['type'])}")
        setup, seats = event["setup"], tuple(Seat(**seat) for seat in event["seats"])
        hosting = Hosting(**event["hosting"]) if "hosting" in event else Hosting()
        match = cls(match_id, kits, setup, _rules(setup, kits), seats, event["host"])
        if event.get("is_rematch"):
            match = match._replace(yet_to_move=frozenset(at for at, seat in enumerate(seats) if seat.token))
        return match._replace(hosting=hosting, code=event.get("code"), created_at=event["at"])._completed(event)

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
        is_over = self.was_ended or len(self.results) >= self.setup["rounds"] or self._has_reached_target
        return "finished" if is_over else "round_over"

    @property
    def _has_reached_target(self) -> bool:
        return has_reached(self.setup.get("target"), totals(self.results, len(self.seats)))

    @property
    def round(self) -> int:
        return len(self.results) + (self.status == "playing")

    @property
    def has_ended(self) -> bool:
        """Whether nothing more can be played: it is finished, or nobody is left to deal the next round."""
        status = self.status
        return status == "finished" or (status == "round_over" and not any(seat.token for seat in self.seats))

    @property
    def is_paused(self) -> bool:
        return self.paused_at is not None

    @property
    def open_code(self) -> str | None:
        """The short code, while it leads to an open seat."""
        return self.code if self.state is None and any(seat.is_open for seat in self.seats) else None

    @property
    def timer_waits(self) -> bool:
        return self.state is not None and self.state.turn in self.unready

    @property
    def runs_out_at(self) -> float | None:
        """When the time of the person whose turn it is runs out, if their timer is running."""
        seconds = self.turn_seconds
        return None if seconds is None or self.timer_waits or self.is_paused else self.turn_began_at + seconds

    @property
    def turn_seconds(self) -> float | None:
        """The whole time of this turn, if it is a person's and there is a timer."""
        state = self.state
        if state is None or state.over or self.seats[state.turn].bot:
            return None
        return self.setup["turn_seconds"] or None

    @property
    def due_at(self) -> float | None:
        """When the server has to act: for a bot, or for a player whose time runs out."""
        if self.state and not self.state.over and self.seats[self.state.turn].bot and not self.is_paused:
            return self.acted_at + self.setup["bot_seconds"]
        return self.runs_out_at

    def name_of(self, at: int) -> str | None:
        seat = self.seats[at]
        if seat.name or not seat.bot:
            return seat.name
        is_twin = at in (self.twins if self.state else _twins_among(self.seats))
        return animal_name(seat.kind, at, is_twin) or f"Bot {at + 1}"

    def seat_of(self, holder: str | None) -> int | None:
        """Return the seat of a token's hash, or of a player's id."""
        return next((at for at, seat in enumerate(self.seats) if holder and holder in (seat.token, seat.player)), None)

    def lost_by(self, holder: str | None) -> LostSeat | None:
        """Say how a token's hash or a player's id last lost a seat, if it lately did and has none now."""
        if self.seat_of(holder) is not None:
            return None
        return next((it for it in reversed(self.lost_tokens + self.lost_players) if it.holder == holder), None)

    def after(self, event: Event, action: Action | None = None) -> "Match":
        """Apply an event. A new action is given as `action` too, and judged; a stored one is replayed."""
        if event["type"] == "action":
            changed = self._acted(event, action)
        elif event["type"] == "seat":
            changed = self._seated(event)
        elif event["type"] == "setup":
            hosting = Hosting(**event["hosting"]) if "hosting" in event else self.hosting
            changed = self._replace(setup=event["setup"], rules=_rules(event["setup"], self.kits), hosting=hosting)
        elif event["type"] == "hint":
            seat = self.seats[event["seat"]]
            seats = put(self.seats, event["seat"], seat._replace(hints=seat.hints + 1))
            changed = self._replace(seats=seats, hinted=True, was_hinted=True)._reached(event["seat"], event["at"])
        elif event["type"] == "rematch":
            changed = self._replace(rematch=event["id"])._noting("rematch", event.get("by"))
        elif event["type"] == "deal":
            changed = self._noting("dealt", event.get("by"))
        elif event["type"] == "ready":
            changed = self._reached(event["seat"], event["at"])
        elif event["type"] == "resume":
            changed = self._replace(turn_began_at=event["at"], acted_at=min(self.acted_at, event["at"]))
        elif event["type"] == "start":
            changed = self._without_open_seats()
        elif event["type"] == "pause" and event["paused"]:
            changed = self._replace(paused_at=event["at"])._noting("paused", event["by"])
        elif event["type"] == "pause":
            changed = self._unpaused(event["at"])._noting("resumed", event["by"])
        elif event["type"] == "end":
            changed = self._ended_early()._replace(sheet=event.get("sheet"))
        elif event["type"] == "forget":
            changed = self._given_up(event["seat"], event["at"]) if "seat" in event else self
        else:
            raise refusal("damaged_match", version=self.version + 1, cause=f"type {quote(event['type'])}")
        if (asker := asker_of_chore(event, self.host)) is not None:
            changed = changed._replace(chores={**changed.chores, asker: changed.chores.get(asker, 0) + 1})
        changed = changed._completed(event)
        return changed._replace(ended_at=event["at"]) if self.ended_at is None and changed.has_ended else changed

    def _noting(self, kind: NoticeKind, seat: int | None, by: int | None = None, drawn: int = 0) -> "Match":
        """Add a notice of the event that is being applied, unless it is an old one that does not name the seat."""
        if seat is None:
            return self
        other = None if by == seat else by
        notice = Notice(version=self.version + 1, kind=kind, seat=seat, by=other, name=self.seats[seat].name)
        if drawn > 0:
            notice["drawn"] = drawn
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
            changed = changed._losing(at, new, loss)._noting(loss, at, by)
        elif event.get("relinked"):
            changed = changed._losing(at, new, "relinked")._noting("relinked", at, by)
            changed = changed._replace(relinks=(*self.relinks, at), linked_by=(*self.linked_by, (at, by)))
        elif old.token and new.token != old.token:
            changed = changed._losing(at, new, "moved")
            if old.player and new.player != old.player:
                changed = changed._noting("relinked", at)._replace(relinks=(*self.relinks, at))
        elif new.stand_in != old.stand_in:
            changed = changed._noting("stand_in" if new.stand_in else "seat_back", at, by)
        if new.kind != old.kind:
            changed = changed._crediting(at)
        if new.kind != old.kind and self.state:
            changed = changed._replace(swapped=self.swapped | {at})
        if new.bot:
            changed = changed._reached(at, event["at"])
        if self.state and self.state.turn == at and not old.bot and new.bot and not self.timer_waits:
            changed = changed._replace(was_timed=True)
        if self.state and self.state.turn == at and old.bot and not self.was_timed:
            changed = changed._replace(turn_began_at=event["at"])
        if new.token is None or (by != at and event.get("relinked")):  # The next holder starts afresh.
            changed = changed._replace(chores={**self.chores, at: 0})
        seats = put(self.seats, at, new)
        if new.kind != old.kind:  # Those who were there before keep their names.
            changed = changed._replace(twins=(self.twins - {at}) | (_twins_among(seats) & {at}))
        if not any(seat.token for seat in seats):  # Nobody is left to resume.
            changed = changed._unpaused(event["at"])
        return changed._replace(seats=seats, host=_host_among(seats, self.host))

    def _given_up(self, at: int, now: float) -> "Match":
        # The event does not name the bot, so this one cannot change without changing what stored logs mean.
        seat = vacated(is_dealt=self.state is not None, bot="medium")
        return self._seated({"type": "seat", "seat": at, "as": seat.to_json(), "by": at, "at": now})

    def _losing(self, at: int, new: Seat, loss: Loss) -> "Match":
        """Remember who loses a seat as it becomes `new`, and who answers for its result from now on."""
        old, people = self.seats[at], self.people
        tokens, players = self.lost_tokens, self.lost_players
        if old.token:
            tokens = (*tokens, LostSeat(old.token, loss, at))[-MOST_LOST_TOKENS:]
        if old.player and old.player != new.player:
            players = (*players, LostSeat(old.player, loss, at))[-MOST_LOST_PLAYERS:]
        people = put(people, at, self._answering(at, new, loss)) if people else people
        return self._replace(lost_tokens=tokens, lost_players=players, people=people)

    def _answering(self, at: int, new: Seat, loss: Loss) -> Person | None:
        """Return who answers for a seat once it has become `new`."""
        old, person = self.seats[at], self.people[at]
        # Nobody answers for two seats, or a host could put themselves in their opponent's place.
        others = {it.player for seat, it in enumerate(self.people) if it and it.player and seat != at}
        # A player cannot shed a losing game against other players by passing their seat to a new player of their own.
        is_passed_on = loss == "moved" and old.player and others and person and person.player != new.player
        if new.player and new.player not in others and not is_passed_on:
            return Person(new.name, new.player, new.face)
        is_same_holder = loss == "moved" and new.player == old.player
        # Only their first loss of the seat is theirs: they have not left if a later holder does.
        return person._replace(loss=loss) if person and person.loss is None and not is_same_holder else person

    def _without_open_seats(self) -> "Match":
        assert self.state is None
        moved = renumbering(self.seats)
        notices: list[Notice] = [
            {**it, "seat": moved[it["seat"]], "by": None if it["by"] is None else moved.get(it["by"])}
            for it in self.notices
            if it["seat"] in moved
        ]
        return self._replace(
            seats=tuple(self.seats[at] for at in moved),
            host=moved[self.host],
            chores={moved[at]: count for at, count in self.chores.items() if at in moved},
            notices=tuple(notices),
            relinks=tuple(moved[at] for at in self.relinks if at in moved),
            lost_tokens=tuple(it._replace(seat=moved.get(it.seat, -1)) for it in self.lost_tokens),
            lost_players=tuple(it._replace(seat=moved.get(it.seat, -1)) for it in self.lost_players),
        )

    def _unpaused(self, now: float) -> "Match":
        """Let the timer and the bot's wait go on from where they stopped."""
        if self.paused_at is None:
            return self
        turn_began_at = now - max(0, self.paused_at - self.turn_began_at)
        acted_at = now - max(0, self.paused_at - self.acted_at)
        return self._replace(paused_at=None, turn_began_at=turn_began_at, acted_at=acted_at)

    def _ended_early(self) -> "Match":
        assert self.state is not None
        changed = self._replace(was_ended=True, paused_at=None, unready=frozenset(), played_version=self.version + 1)
        if self.state.over:
            return changed
        state = replace(self.state, over=True)
        result = self.game.result(state)
        assert result is not None
        return changed._replace(state=state, ended=state, results=(*self.results, result))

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
        changed = self._reached(seat, event["at"])._counting_move(seat)
        changed = changed._replace(state=state, played_version=self.version + 1, acted_at=event["at"])
        if seat in self.yet_to_move and self._is_own_move(event):
            changed = changed._replace(yet_to_move=self.yet_to_move - {seat})
        if event.get("timeout") and (state.turn != seat or state.over):  # Once, though a turn of rami is two actions.
            changed = changed._noting("timeout", seat, drawn=len(state.racks[seat]) - len(before.racks[seat]))
        if state.turn != seat:
            changed = changed._replace(turn_began_at=event["at"], hinted=False, was_timed=False)
        if state.history[-1].laid:
            changed = changed._replace(plays=(*self.plays, (seat, before.table))[-len(self.seats) :])
        if not (result := game.result(state)):
            return changed
        results = (*self.results, result)
        return changed._replace(results=results, whole_rounds=len(results), ended=state, unready=frozenset())

    def _counting_move(self, at: int) -> "Match":
        person = self.people[at]
        if person is None or person.loss == "left":
            return self
        if self.seats[at].bot:
            return self._replace(moves_by_bot=put(self.moves_by_bot, at, self.moves_by_bot[at] + 1))
        return self._replace(moves_by_hand=put(self.moves_by_hand, at, self.moves_by_hand[at] + 1))

    def _is_own_move(self, event: Acted) -> bool:
        """Whether the person who answers for the seat made it, and not a bot, the timer or the bearer of a new link."""
        person = self.people[event["seat"]]
        return bool(person and person.loss is None and not self.seats[event["seat"]].bot and not event.get("timeout"))

    def _completed(self, event: Event) -> "Match":
        """Count the event, and deal if it brings a seed."""
        version, seed = self.version + 1, seed_of(event)
        if seed is None:
            return self._replace(version=version)
        state = self.game.deal(self.rules, len(self.seats), seed, len(self.results) + 1)
        dealt = self._replace(version=version, played_version=version, state=state, plays=(), hinted=False)
        dealt = dealt._replace(was_timed=False)
        if self.state is None:
            no_moves = (0,) * len(self.seats)
            dealt = dealt._replace(people=people_in(self.seats), moves_by_hand=no_moves, moves_by_bot=no_moves)
            dealt = dealt._replace(twins=_twins_among(self.seats))
        return dealt._replace(acted_at=event["at"], turn_began_at=event["at"], unready=unready_of(event))


def _twins_among(seats: tuple[Seat, ...]) -> frozenset[int]:
    return twins([seat.kind for seat in seats])


def _host_among(seats: tuple[Seat, ...], host: int) -> int:
    """Pass on the role of a host who has left, if possible to someone for whom no bot is standing in."""
    if seats[host].token:
        return host
    people = [at for at, seat in enumerate(seats) if seat.token]
    return min(people, key=lambda at: seats[at].stand_in is not None, default=host)


def _rules(setup: Setup, kits: Kits) -> BaseRules:
    rules: BaseRules = kits[setup["game"]].game.rules(None, setup["rules"])
    return rules

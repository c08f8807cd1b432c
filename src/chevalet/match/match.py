"""A match as its log of events leaves it. A match is frozen; `after` gives the next one."""

from dataclasses import replace
from typing import NamedTuple

from chevalet.club.shapes import Status
from chevalet.core.bots.cast import animal_name, twins
from chevalet.core.game import Game
from chevalet.core.rules import BaseRules
from chevalet.core.state import Action, Result, State, put
from chevalet.games import Kits
from chevalet.kit import Kit
from chevalet.match.agreeing import Question, voters
from chevalet.match.challenge import CHALLENGED, Challenge
from chevalet.match.chores import Chores, asker_of_chore
from chevalet.match.clock import Clock
from chevalet.match.events import Acted, Event, Seated, deals
from chevalet.match.notices import Notice, NoticeKind, renumbered, with_notice
from chevalet.match.rounds import Rounds
from chevalet.match.seating.history import FormerHolder, LostSeat, SeatHistory, is_relink
from chevalet.match.seating.seats import DELETED_PLAYERS_BOT, Loss, Seat, renumbering, vacated
from chevalet.match.setup import Hosting, Setup
from chevalet.match.stakes import LAPSE_SECONDS, Intrusion, Stake, dealt
from chevalet.match.standings import has_reached, totals
from chevalet.support.errors import refusal
from chevalet.support.text import quote


class Match(NamedTuple):
    id: str
    kits: Kits
    setup: Setup
    rules: BaseRules
    hosting: Hosting
    seats: tuple[Seat, ...]
    host: int
    code: str | None
    created_at: float
    version: int = 0
    played_at: float = 0  # The time of the latest deal or move, or of the server's return after an outage.
    ended_at: float | None = None
    rematch: str | None = None
    sheet: str | None = None  # The score sheet that has taken its place. Then it counts for nothing.
    notices: tuple[Notice, ...] = ()
    rounds: Rounds = Rounds()
    clock: Clock = Clock()
    history: SeatHistory = SeatHistory()
    stakes: tuple[Stake, ...] = ()  # One for each seat, from the first deal on.
    chores: Chores = Chores()
    challenge: Challenge | None = None  # Until the deal, if the match was made as one.

    @classmethod
    def created(cls, match_id: str, event: Event, kits: Kits) -> "Match":
        if event["type"] != "create":
            raise refusal("damaged_match", version=1, cause=f"type {quote(event['type'])}")
        setup, seats = event["setup"], tuple(Seat(**seat) for seat in event["seats"])
        hosting = Hosting(**event["hosting"]) if "hosting" in event else Hosting()
        match = cls(
            match_id, kits, setup, _rules(setup, kits), hosting, seats, event["host"], event.get("code"), event["at"]
        )
        match = match._completed(event)
        if event.get("is_challenge"):
            return match._replace(challenge=Challenge.made(setup, event["at"]))
        if not event.get("is_rematch"):
            return match
        asker = event.get("by")
        invited = [it._replace(is_invited=bool(it.dealt.player) and at != asker) for at, it in enumerate(match.stakes)]
        return match._replace(stakes=tuple(invited))

    @property
    def kit(self) -> Kit:
        return self.kits[self.setup["game"]]

    @property
    def game(self) -> Game:
        return self.kit.game

    @property
    def state(self) -> State | None:
        return self.rounds.state

    @property
    def results(self) -> tuple[Result, ...]:
        return self.rounds.results

    @property
    def turn(self) -> int | None:
        """The seat that has to act, while a round is under way."""
        state = self.rounds.state
        return None if state is None or state.over else state.turn

    @property
    def status(self) -> Status:
        if self.state is None:
            return "waiting"
        if not self.state.over:
            return "playing"
        is_over = self.rounds.were_ended or len(self.results) >= self.setup["rounds"] or self._has_reached_target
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
        if self.challenge:
            return self.challenge.lapses_at is None
        status = self.status
        return status == "finished" or (status == "round_over" and not any(seat.token for seat in self.seats))

    @property
    def challenged(self) -> int | None:
        """The seat that has yet to answer a challenge."""
        return CHALLENGED if self.challenge and self.challenge.state == "open" else None

    @property
    def is_paused(self) -> bool:
        return self.clock.paused_at is not None

    @property
    def is_together(self) -> bool:
        return self.setup.get("together", False)

    @property
    def voters(self) -> list[int]:
        """Who must agree to a word. People who share a screen agree aloud, and the one who holds it says so."""
        return [at for at in voters(self.seats, self.stakes) if at == self.turn or not self.is_together]

    @property
    def open_code(self) -> str | None:
        """The short code, while it leads to an open seat."""
        return self.code if self.state is None and any(seat.is_open for seat in self.seats) else None

    @property
    def timer_waits(self) -> bool:
        return self.turn in self.clock.unready

    @property
    def runs_out_at(self) -> float | None:
        """When the time of the person whose turn it is runs out, if their timer is running."""
        seconds = self.turn_seconds
        return None if seconds is None or self.timer_waits or self.is_paused else self.clock.turn_began_at + seconds

    @property
    def lapses_at(self) -> float | None:
        """When a rated match ends by itself if nobody moves, so that no loss can be put off for ever."""
        if self.challenge:
            return self.challenge.lapses_at
        return self.played_at + LAPSE_SECONDS if self.is_rated and self.ended_at is None else None

    @property
    def is_rated(self) -> bool:
        return any(stake.is_rated for stake in self.stakes)

    @property
    def turn_seconds(self) -> float | None:
        """The whole time of this turn, if it is a person's and there is a timer."""
        if self.turn is None or self.seats[self.turn].bot:
            return None
        return self.setup["turn_seconds"] or None

    def name_of(self, at: int) -> str | None:
        seat = self.seats[at]
        if seat.name or not seat.bot:
            return seat.name
        is_twin = at in (self.history.twins if self.state else _twins_among(self.seats))
        return animal_name(seat.kind, at, is_twin) or f"Bot {at + 1}"

    def seat_of(self, holder: str | None) -> int | None:
        """Return the seat of a token's hash, or of a player's id."""
        return next((at for at, seat in enumerate(self.seats) if holder and holder in (seat.token, seat.player)), None)

    def seat_in_hand(self, holder: str | None) -> int | None:
        """Return the seat that a holder plays now: their own, or on a shared screen the one whose turn it is."""
        own, turn = self.seat_of(holder), self.turn
        return turn if self.is_together and own == self.host and turn is not None and self.seats[turn].token else own

    def lost_by(self, holder: str | None) -> LostSeat | None:
        """Say how a token's hash or a player's id last lost a seat, if it lately did and has none now."""
        if self.seat_of(holder) is not None:
            return None
        lost = self.history.lost_tokens + self.history.lost_players
        return next((it for it in reversed(lost) if it.holder == holder), None)

    def after(self, event: Event, action: Action | None = None) -> "Match":
        """Apply an event. A new action is given as `action` too, and judged; a stored one is replayed."""
        changed = self._changed_by(event, action)
        if (asker := asker_of_chore(event, self.host)) is not None:
            changed = changed._replace(chores=changed.chores.counting(asker))
        changed = changed._completed(event)
        return changed._replace(ended_at=event["at"]) if self.ended_at is None and changed.has_ended else changed

    def _changed_by(self, event: Event, action: Action | None) -> "Match":
        now = event["at"]
        if event["type"] == "action":
            return self._acted(event, action)
        if event["type"] == "seat":
            return self._seated(event)._settled()
        if event["type"] == "setup":
            hosting = Hosting(**event["hosting"]) if "hosting" in event else self.hosting
            return self._configured(event["setup"], hosting)
        if event["type"] == "accept":
            accepted = self.stakes[event["seat"]]._replace(is_invited=False)
            return self._replace(stakes=put(self.stakes, event["seat"], accepted))
        if event["type"] == "hint":
            return self._hinted(event["seat"], now)
        if event["type"] == "word":
            return self._voted(event["seat"], event["word"], event["agrees"])
        if event["type"] == "rematch":
            return self._replace(rematch=event["id"])._noting("rematch", event.get("by"))
        if event["type"] == "deal":
            return self._noting("dealt", event.get("by"))
        if event["type"] == "ready":
            return self._replace(clock=self.clock.reached(event["seat"], self.turn, now))
        if event["type"] == "resume":
            return self._replace(clock=self.clock.resumed(now))
        if event["type"] == "start":
            return self._without_open_seats()._replace(challenge=None)
        if event["type"] == "pause" and event["paused"]:
            return self._replace(clock=self.clock._replace(paused_at=now))._noting("paused", event["by"])
        if event["type"] == "pause":
            return self._replace(clock=self.clock.unpaused(now))._noting("resumed", event["by"])
        if event["type"] == "end" and self.challenge:
            return self._replace(challenge=self.challenge.ended("lapsed"))
        if event["type"] == "end":
            return self._cut_short(event.get("by"), now)._replace(sheet=event.get("sheet"))
        if event["type"] == "forget":
            return self._given_up(event["seat"], now)._settled() if "seat" in event else self
        raise refusal("damaged_match", version=self.version + 1, cause=f"type {quote(event['type'])}")

    def _noting(self, kind: NoticeKind, seat: int | None, by: int | None = None, drawn: int = 0) -> "Match":
        """Add a notice of the event that is being applied, unless it is an old one that does not name the seat."""
        if seat is None:
            return self
        other = None if by == seat else by
        notice = Notice(version=self.version + 1, kind=kind, seat=seat, by=other, name=self.seats[seat].name)
        if drawn > 0:
            notice["drawn"] = drawn
        return self._replace(notices=with_notice(self.notices, notice))

    def _waited_for(self, at: int, now: float) -> float:
        """Return for how long a person has kept the table waiting: by a pause, for a deal, or on their turn."""
        if self.clock.paused_at is not None:
            return now - self.clock.paused_at if at == self.host else 0
        if self.turn is None:
            return now - self.clock.acted_at if self.seats[at].token else 0
        return now - self.clock.turn_began_at if at == self.turn and self.seats[at].is_played_by_person else 0

    def _configured(self, setup: Setup, hosting: Hosting) -> "Match":
        changed = self._replace(setup=setup, rules=_rules(setup, self.kits), hosting=hosting)
        if (setup, hosting.circle) != (self.setup, self.hosting.circle):
            for at, seat in enumerate(self.seats):
                changed = changed._noting("rules", at, self.host) if seat.token and at != self.host else changed
        return changed

    def _cut_short(self, by: int | None, now: float) -> "Match":
        version = self.version + 1
        stakes = [
            it.stopped(self.seats[at], self._waited_for(at, now), at == by, version)
            for at, it in enumerate(self.stakes)
        ]
        rounds = self.rounds.cut_short(self.game, version)
        return self._replace(rounds=rounds, clock=self.clock.stopped(), stakes=tuple(stakes))

    def _acted(self, event: Acted, action: Action | None) -> "Match":
        game, before, at, now = self.game, self.state, event["seat"], event["at"]
        assert before is not None
        if action is None:
            state = game.replay(before, at, game.parse_action(event["action"]))
        else:
            state = game.apply(before, at, action)
        by_timer, ends_turn = bool(event.get("timeout")), state.turn != at
        changed = self._replace(
            rounds=self.rounds.played(game, state, self.version + 1),
            clock=self.clock.reached(at, at, now).acted(ends_turn, state.over, now),
            stakes=put(self.stakes, at, self.stakes[at].moved(self.seats[at], by_timer)),
        )
        changed = changed._passed_on() if ends_turn else changed
        if by_timer and (ends_turn or state.over):  # Once, though a turn of rami is two actions.
            return changed._noting("timeout", at, drawn=len(state.racks[at]) - len(before.racks[at]))
        return changed

    def _passed_on(self) -> "Match":
        """On a shared screen, make each turn's timer wait until its player has taken the screen."""
        if not self.is_together:
            return self
        unready = [self.turn] if self.turn is not None and self.turn_seconds else []
        return self._replace(clock=self.clock._replace(unready=frozenset(unready)))

    def _hinted(self, at: int, now: float) -> "Match":
        return self._replace(
            seats=put(self.seats, at, self.seats[at]._replace(hints=self.seats[at].hints + 1)),
            rounds=self.rounds._replace(hinted=True),
            clock=self.clock.reached(at, self.turn, now),
            stakes=put(self.stakes, at, self.stakes[at].hinted()),
        )

    def _voted(self, at: int, word: str, agrees: bool) -> "Match":
        earlier = self.rounds.question
        question = earlier.answered(at, agrees) if earlier and at != self.turn else Question(word, frozenset({at}))
        return self._replace(rounds=self.rounds._replace(question=question))._settled()

    def _settled(self) -> "Match":
        """Accept the word that was asked for, once nobody's answer is awaited."""
        state, question = self.state, self.rounds.question
        if not state or not question or question.word in self.rounds.agreed or question.refused_by is not None:
            return self
        if question.awaited(self.voters):
            return self
        rules, stake = self.game.accepting(self.rules, [question.word]), self.stakes[state.turn]
        rounds = self.rounds._replace(state=replace(state, rules=rules), agreed=(*self.rounds.agreed, question.word))
        # A word that nobody else has agreed to is help, as a hint is.
        stake = stake._replace(was_helped=stake.was_helped or len(question.ayes) == 1)
        return self._replace(rounds=rounds, rules=rules, stakes=put(self.stakes, state.turn, stake))

    def _seated(self, event: Seated) -> "Match":
        at, by, now = event["seat"], event.get("by"), event["at"]
        old, new = self.seats[at], Seat(**event["as"])
        seats, loss = put(self.seats, at, new), _loss(event, old, new)
        history = self.history.lost(at, old, new, loss, by) if loss else self.history
        if new.kind != old.kind:
            holder = FormerHolder(seat=at, name=self.name_of(at) or "", kind=old.kind, rounds=len(self.results))
            # The animals that were there before keep their names.
            history = history.crediting(holder)._replace(twins=(history.twins - {at}) | (_twins_among(seats) & {at}))
        clock = self.clock.handed_over(at, self.turn, bool(old.bot), bool(new.bot), now)
        starts_afresh = new.token is None or (by != at and loss == "relinked")
        notice = _notice_of(old, new, loss)
        told = self._noting(notice, at, None if loss == "moved" else by) if notice else self
        changed = told._replace(
            notices=tuple(it for it in told.notices if new.token or (it["kind"], it["seat"]) != ("rules", at)),
            seats=seats,
            host=_host_among(seats, self.host),
            clock=clock if any(seat.token for seat in seats) else clock.unpaused(now),  # Or nobody could resume.
            history=history,
            stakes=put(self.stakes, at, self._stake_after(event, new, loss)) if self.stakes else (),
            chores=self.chores.cleared(at) if starts_afresh else self.chores,
            challenge=self.challenge.left_by(at, now) if self.challenge and new.is_open else self.challenge,
        )
        # Nobody could play on at a shared screen whose host has deleted their data.
        is_abandoned = self.is_together and changed.host != self.host and not changed.has_ended
        return changed._cut_short(None, now) if is_abandoned else changed

    def _stake_after(self, event: Seated, new: Seat, loss: Loss | None) -> Stake:
        at, by, stake = event["seat"], event.get("by"), self.stakes[event["seat"]]
        if new.player and not stake.is_rated and all(it.dealt.player != new.player for it in self.stakes):
            stake = stake.claimed(new)
        if self.has_ended:
            return stake
        is_ahead = by is not None and by != at and self.rounds.is_ahead(self.game, at, by)
        act = Intrusion(by, is_ahead, self._waited_for(at, event["at"]))
        return stake.reseated(event, self.seats[at], loss, act, self.version + 1)

    def _given_up(self, at: int, now: float) -> "Match":
        seat = vacated(is_dealt=self.state is not None, bot=DELETED_PLAYERS_BOT)
        return self._seated({"type": "seat", "seat": at, "as": seat.to_json(), "by": at, "at": now})

    def _without_open_seats(self) -> "Match":
        assert self.state is None
        moved = renumbering(self.seats)
        # An animal's first name comes from its seat's number, and must outlast it.
        named = {at: self.seats[at]._replace(name=self.name_of(at)) for at in _twins_among(self.seats)}
        return self._replace(
            seats=tuple(named.get(at, self.seats[at]) for at in moved),
            host=moved[self.host],
            notices=renumbered(self.notices, moved),
            history=self.history.renumbered(moved),
            chores=self.chores.renumbered(moved),
        )

    def _completed(self, event: Event) -> "Match":
        """Count the event, and deal if it brings a seed."""
        version = self.version + 1
        is_play = deals(event) or event["type"] in ("action", "resume")
        counted = self._replace(version=version, played_at=event["at"] if is_play else self.played_at)
        if not deals(event):
            return counted
        state = self.game.deal(self.rules, len(self.seats), event["seed"], len(self.results) + 1)
        clock = self.clock.dealt(frozenset(event.get("unready", ())), event["at"])
        begun = counted._replace(rounds=self.rounds.dealt(state, version), clock=clock)._passed_on()
        if self.state:
            return begun
        history = self.history._replace(twins=_twins_among(self.seats))
        invited = event.get("invited")
        stakes = [it._replace(is_invited=at == invited) for at, it in enumerate(dealt(self.setup, self.seats))]
        return begun._replace(history=history, stakes=tuple(stakes))


def _loss(event: Seated, old: Seat, new: Seat) -> Loss | None:
    """Say how the holder of a seat loses it by an event, if they do."""
    if old.token and new.token is None:
        return "left" if event.get("by") == event["seat"] else "removed"
    if event.get("relinked"):
        return "relinked"
    return "moved" if old.token and new.token != old.token else None


def _notice_of(old: Seat, new: Seat, loss: Loss | None) -> NoticeKind | None:
    if loss == "left" or loss == "removed":
        return loss
    if is_relink(old, new, loss):
        return "relinked"
    if loss is None and new.stand_in != old.stand_in:
        return "stand_in" if new.stand_in else "seat_back"
    return None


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

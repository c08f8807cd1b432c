"""Whatever anybody does to a rated match, and in whatever order, the three principles hold."""

from contextlib import suppress

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from chevalet import ChevaletError
from chevalet.club.ratings import after_match
from chevalet.club.shapes import Player
from chevalet.games import KITS
from chevalet.match import commands, due
from chevalet.match.log.erasure import erase
from chevalet.match.log.replaying import replay
from chevalet.match.match import Match
from chevalet.match.setup import make_setup
from chevalet.match.views.summary import summary_of
from tests.match.played import detail

PLAYERS = [Player(f"id-{at}", f"Name {at}", at) for at in range(3)]
STRANGER = Player("id-stranger", "Stranger", 9)
SEATS = st.integers(0, 2)
# A player and most often the host, whoever has the latest link, or somebody who was not dealt in.
CALLERS = st.sampled_from([PLAYERS[0], PLAYERS[0], *PLAYERS, "link", STRANGER])


class Table(RuleBasedStateMachine):
    """It notes what each player did and what was done to them, without asking the match what it makes of that."""

    @initialize(people=st.integers(1, 3), game=st.sampled_from(["tiles", "rami"]), seed=st.integers(0, 99), turns=SEATS)
    def deal(self, people, game, seed, turns):
        self.players, self.now, self.link = PLAYERS[:people], 0.0, "link 0"
        setup = make_setup(KITS, 3, game=game)
        event = commands.create_for_players(setup, PLAYERS, None, None, None) | {"seed": str(seed), "at": 0.0}
        event["seats"][people:] = [{**it, "kind": "bot:level1", "token": None} for it in event["seats"][people:]]
        for seat in event["seats"][people:]:
            del seat["player"], seat["face"]
        self.events, self.match = [event], Match.created("id", event, KITS)
        self.helped, self.left, self.deleted, self.disturbed, self.robbed = set(), [], set(), set(), set()
        self.play(4 * turns)

    def send(self, command, caller, *arguments):
        """Return whether the command changed anything."""
        with suppress(ChevaletError):
            return self.append(command(self.match, self.link if caller == "link" else caller, *arguments))
        return False

    def append(self, change):
        if change is None or self.match.has_ended:
            return False
        event = change.event | {"at": self.now}
        self.match = self.match.after(event, change.action)
        self.events.append(event)
        return True

    def holds(self, at):
        return at < len(self.players) and self.match.seats[at].player == PLAYERS[at].id

    def new_link(self):
        return f"link {self.match.version}"

    @rule(turns=st.sampled_from([1, 2, 7, 400]))
    def play(self, turns):
        for _ in range(turns):
            match = self.match
            if (at := match.turn) is None or match.is_paused:
                return
            if not self.holds(at) and match.seats[at].token and at not in self.disturbed:
                self.helped.add(at)
            # Whoever has taken a seat plays it as badly as they can.
            choose = match.game.idle_action if at in self.robbed else match.kit.bots["easy"]().choose
            self.append(commands.acting(at, choose(match.game.view(match.state, at))))

    @rule(seconds=st.sampled_from([5, 300, 100_000]))
    def wait(self, seconds):
        self.now += seconds

    @rule()
    def take_a_hint(self):
        at = self.match.turn
        if at is not None and self.holds(at) and self.send(commands.hint, PLAYERS[at]):
            self.helped.add(at)

    @rule(caller=CALLERS, at=SEATS)
    def leave(self, caller, at):
        was_theirs = self.holds(at)
        if self.send(commands.leave, caller, at) and (was_theirs or at not in self.disturbed):
            self.left.append(at)

    @rule(caller=CALLERS, at=SEATS, active=st.booleans(), present=st.sets(SEATS))
    def stand_in(self, caller, at, active, present):
        had_one, before = self.match.seats[at].stand_in, self.match
        if self.send(commands.stand_in, caller, at, active, present) and active and not had_one:
            if self.events[-1]["by"] != at:
                self.disturbed.add(at)
            elif self.holds(at) and before.turn == at and not before.is_paused:
                self.play(1)
                self.helped.add(at)

    @rule(caller=CALLERS, at=SEATS, kind=st.sampled_from(["bot:level1", "bot:level5"]))
    def replace(self, caller, at, kind):
        if self.send(commands.replace_seat, caller, at, kind):
            self.rob(at)

    @rule(caller=CALLERS, at=SEATS)
    def relink(self, caller, at):
        if self.send(commands.relink, caller, at, link := self.new_link()):
            self.link = link
            self.rob(at)

    def rob(self, at):
        self.disturbed.add(at)
        if at not in self.left:
            self.robbed.add(at)

    @rule(caller=CALLERS)
    def make_own_link(self, caller):
        if self.send(commands.move_seat, caller, link := self.new_link()):
            self.link = link

    @rule(player=st.sampled_from([*PLAYERS, STRANGER]), by_link=st.booleans())
    def sit_down(self, player, by_link):
        if player.id not in self.deleted:
            with suppress(ChevaletError):
                match = self.match
                joining = (match, None, self.new_link(), "en", player)
                self.append(commands.claim(match, player, self.link) if by_link else commands.join(*joining))
            self.robbed = {at for at in self.robbed if not self.holds(at)}

    @rule(caller=CALLERS, paused=st.booleans(), present=st.sets(SEATS))
    def pause(self, caller, paused, present):
        self.send(commands.pause, caller, paused, present)

    @rule(at=SEATS)
    def delete_data(self, at):
        if self.holds(at) and not self.match.has_ended:
            self.events, _, seat = erase(self.events, PLAYERS[at].id)
            [self.match] = replay("id", KITS, None, self.events, 1)
            self.append(commands.Change({"type": "forget", "seat": seat}))
            self.deleted.add(PLAYERS[at].id)
            self.left.append(at)

    @invariant()
    def it_stays_rated(self):
        assert detail(self.match)["rated"]

    @invariant()
    def it_ends_though_nobody_does_anything(self):
        assert self.match.has_ended or due.due_at(self.match) is not None

    def teardown(self):
        if not hasattr(self, "match"):
            return
        self.play(400)
        was_played_out = self.match.has_ended
        self.now += 15 * 86400
        self.append(commands.end(self.match))
        summary = summary_of(self.match)
        after = after_match(summary, {})
        assert STRANGER.id not in after, "only those who were dealt in are rated"
        places = [it["place"] for it in summary["seats"]]
        for at, player in enumerate(self.players):
            if player.id not in self.deleted:
                self.check(at, after[player.id].rating - 1000 if player.id in after else 0, places, was_played_out)

    def check(self, at, change, places, was_played_out):
        others = {0, 1, 2} - {at}
        if at in self.helped:
            assert change <= 0, "help earns no rating"
        if at in self.robbed and at not in self.helped and not self.has_taken_a_seat(at):
            assert change >= 0, "nobody loses while their seat is taken"
        if self.left == [at] and not self.disturbed and not self.has_stand_in() and was_played_out:
            assert change < 0, "whoever leaves loses"
        if was_played_out and not self.disturbed and not self.has_stand_in():
            if at not in {*self.helped, *self.left} and all(
                places[at] < places[it] or it in self.left for it in others
            ):
                assert change > 0, "nothing that a loser does cancels a win"
            if not others & {*self.helped, *self.left} and all(places[at] > places[it] for it in others):
                assert change < 0, "nothing that a loser does cancels their loss"

    def has_taken_a_seat(self, at):
        return any(it["type"] == "seat" and it.get("by") == at != it["seat"] for it in self.events)

    def has_stand_in(self):
        return any(it["type"] == "seat" and it["as"]["stand_in"] for it in self.events)


TestTable = Table.TestCase
TestTable.settings = settings(
    max_examples=300,
    stateful_step_count=25,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

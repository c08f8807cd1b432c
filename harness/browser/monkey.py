"""A player who does things at random on a bad link, while a witness watches the page.

The seed fixes the first deal and the monkey's choices. Timing and later deals vary, so a fault may need a few runs.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Literal

from chevalet.games import KITS
from harness.browser.link import DOWN, GOOD, Link, Quality
from harness.browser.player import Player, Point
from harness.browser.players import Players
from harness.browser.witness import PageFault, Witness, pieces_in, pieces_of
from harness.servers.server import Json, best_action, position_of
from harness.servers.staging import stage

# In seconds: how long the page has to come back once the link is good.
PATIENCE = 30
# In seconds: when to press again, as a player would, if the page has ignored a press.
BETWEEN_TRIES = 3
# In milliseconds: the page's waits that are cut short once the link is good, those for a dead socket among them.
MENDING_WAITS = 5000
# In seconds: the real time that the server has to answer between two such cuts.
BETWEEN_CUTS = 0.3
MOVES_SHOWN = 15
MOTIONS: tuple[Literal["reduce", "no-preference"], ...] = ("reduce", "no-preference")
RACK, TABLE = '.piece[data-row="rack"]', '.piece:not([data-row="rack"])'
TARGETS = (TABLE, TABLE, TABLE, ".free-spot", ".free-spot", ".felt", ".rack", RACK, ".pile.discard")
READY = '.main[aria-disabled="false"]'
PUT_BACK = '.put-back[aria-disabled="false"]'
ONWARD = "dialog.scores[open] .button.primary"
QUALITIES = (
    Quality(latency=1400),
    Quality(jitter=1500),
    Quality(jitter=500, lost_requests=0.3, lost_answers=0.3),
    Quality(latency=200, hung_sockets=0.6),
    DOWN,
)
# The monkey's moves, and how many of each are in a deck that it shuffles and goes through.
DECK = {
    "drag": 9,
    "drop_by_taps": 6,
    "pick": 2,
    "hold_and_drag": 1,
    "double_tap_piece": 2,
    "lay_rack_meld": 1,
    "press_main": 1,
    "double_tap_main": 2,
    "press_pile": 1,
    "undo": 3,
    "reset": 1,
    "hint": 2,
    "sort": 1,
    "reload": 1,
    "rotate": 2,
    "spoil_link": 3,
    "drop_socket": 1,
    "silence_socket": 1,
    "set_out_a_play": 2,
    "take_turn": 1,
    "end_round": 1,
}
DECK_SIZE = sum(DECK.values())


@contextmanager
def monkey_at(players: Players, game: str, seed: int) -> Iterator["Monkey"]:
    with players.lent("laptop" if seed % 3 == 0 else "phone") as one:
        yield Monkey(one, game, seed)


class Monkey:
    def __init__(self, one: Player, game: str, seed: int) -> None:
        self.game, self.seed, self.random = game, seed, Random(f"{game} {seed}")
        # For choices whose number depends on timing, so that they do not shift the moves that follow.
        self._aim = Random(seed)
        self.one, self.page, self.motion = one, one.page, self.random.choice(MOTIONS)
        one.scrolls = True
        self.page.emulate_media(reduced_motion=self.motion)
        self.link, self.witness = Link(self.one), Witness(self.one)
        self.moves: list[str] = []
        seats = ["human", *["bot:easy"] * self.random.randint(1, 2)]
        # Even seeds play Rami 51, where a card that is taken may have to be put back.
        preset = "traditional" if game == "rami" and seed % 2 == 0 else None
        self.one.sit(
            stage(
                one.server,
                game,
                seats,
                f"monkey {seed}",
                lambda state: state.turn == 0 and state.opened[0],
                rounds=self.random.randint(1, 2),
                bot_seconds=0.02,
                preset=preset,
            )
        )

    def play(self, steps: int, pictures: Path) -> None:
        """Make some moves. Raise `PageFault` with the seed, the last moves and the path of a picture."""
        deck: list[str] = []
        try:
            for step in range(1, steps + 1):
                deck = deck or self.random.sample(list(DECK), DECK_SIZE, counts=list(DECK.values()))
                self.moves.append(f"{step}. {deck[-1]}")
                getattr(self, deck.pop())()
                self.witness.check()
                self._answer_dialog()
            self.moves.append("at the end")
            self.recover()
        except Exception as error:  # Whatever went wrong, the seed and the moves are wanted.
            picture = pictures / f"{self.game}-{self.seed}.png"
            self.page.screenshot(path=picture)
            again = f"python -m scripts.monkey --games {self.game} --seeds {self.seed} --steps {steps}"
            reason = error if isinstance(error, PageFault) else repr(error)
            lines = [f"{self.game}, seed {self.seed}: {reason}", *self.moves[-MOVES_SHOWN:], str(picture), again]
            raise PageFault("\n  ".join(lines)) from error

    # Fingers.

    def _note(self, detail: object) -> None:
        self.moves[-1] += f", {detail}"

    def _spot(self, selector: str) -> Point | None:
        """Return a point on one of the elements that match, if a finger can reach any."""
        across, share = self._aim.uniform(0.1, 0.9), self._aim.random()
        spots = self.page.evaluate("it => witness.spots(...it)", [selector, across])
        return tuple(spots[int(share * len(spots))]) if spots else None

    def _touch(self, spot: Point | None, times: int = 1) -> None:
        if spot is None:
            return
        self._note(f"{times} at {spot[0]:.0f} {spot[1]:.0f}")
        gap = self._aim.choice([30, 120, 250])
        for at in range(times):
            if at:
                self.page.wait_for_timeout(gap)
            (self.page.touchscreen.tap if self.one.touch else self.page.mouse.click)(*spot)

    def _tap(self, selector: str, times: int = 1) -> None:
        self._touch(self._spot(selector), times)

    def _target(self) -> Point | None:
        """Return a place to drop a piece. The felt and the rack are aimed at whatever lies on them."""
        selector, across, down = self.random.choice(TARGETS), self.random.random(), self.random.random()
        self._note(f"to {selector}")
        if selector not in (".felt", ".rack"):
            return self._spot(selector)
        box = self.page.evaluate("it => document.querySelector(it)?.getBoundingClientRect().toJSON()", selector)
        return (box["x"] + box["width"] * across, box["y"] + box["height"] * down) if box else None

    def _answer_dialog(self) -> None:
        """Give a joker its letter, or close what a stray tap opened."""
        if "/t/" not in self.page.url:
            self.page.go_back()
        if self.page.locator(".alphabet").count() and self._aim.random() < 0.8:
            self._tap(".alphabet button")
        elif self.page.locator("dialog:modal:not(.scores)").count():
            self.page.keyboard.press("Escape")

    # Moves at random.

    def drag(self, hold: float = 0) -> None:
        start, end = self._spot(self.random.choice([RACK, RACK, TABLE])), self._target()
        if not start or not end:
            return
        self._note(f"from {start[0]:.0f} {start[1]:.0f}")
        self.one.stroke(start, end, hold)

    def hold_and_drag(self) -> None:
        self.drag(hold=500)

    def pick(self) -> None:
        self._tap(self.random.choice([RACK, RACK, TABLE]))

    def drop_by_taps(self) -> None:
        for _ in range(self.random.choice([1, 1, 2, 3])):
            self.pick()
        self._touch(self._target())

    def double_tap_piece(self) -> None:
        self._tap(self.random.choice([RACK, TABLE, ".piece.laid"]), 2)

    def lay_rack_meld(self) -> None:
        self._tap(".rack-meld, .free-spot", self.random.randint(1, 2))

    def press_main(self) -> None:
        self._tap(f"{ONWARD}, .main")

    def double_tap_main(self) -> None:
        self._tap(RACK)
        self._tap(f"{ONWARD}, .main", 2)

    def press_pile(self) -> None:
        self._tap(".pile, .put-back", self.random.randint(1, 2))

    def undo(self) -> None:
        self._tap(".tool-undo", self.random.randint(1, 2))

    def reset(self) -> None:
        self._tap(".tool-reset")

    def hint(self) -> None:
        for at in range(self.random.randint(1, 3)):
            if at:
                self.one.pause()
            self._tap(".tool-hint")

    def sort(self) -> None:
        self._tap(".tool-sort, .tool-shuffle, .tool-fan, .tool-replay")

    def reload(self) -> None:
        self.page.reload()

    def rotate(self) -> None:
        size = self.page.viewport_size
        assert size
        self.one.resize(size["height"], size["width"])

    def spoil_link(self) -> None:
        quality = self.random.choice(QUALITIES)
        self._note(quality)
        self.link.set(quality, self.random.randrange(1, 1 << 30))
        if quality == DOWN or quality.hung_sockets:
            self.link.drop_sockets()

    def drop_socket(self) -> None:
        self.link.drop_sockets()

    def silence_socket(self) -> None:
        self.link.silence_sockets()

    # Real turns, each of which proves that the board still answers.

    def _await(self, what: str, condition: Callable[[Json], object]) -> None:
        deadline, next_cut = time.monotonic() + PATIENCE, 0.0
        while not condition(self.witness.check()):
            if time.monotonic() > deadline:
                raise PageFault(f"the board stopped answering: after {PATIENCE} s on a good link, it does not {what}")
            if time.monotonic() > next_cut:
                self.one.skip(MENDING_WAITS)
                next_cut = time.monotonic() + BETWEEN_CUTS
            self.page.wait_for_timeout(50)

    def _is_up_to_date(self, sight: Json) -> bool:
        self._answer_dialog()
        if sight["busy"]:
            self._tap(READY if self.one.main.text_content() == "Skip" else ".skipping")
        view = self.one.seat().wait_for_turn()
        if sight["busy"] or not sight["has_board"] or not sight["views"]:
            return False
        if view["status"] != "playing":
            return sight["views"][0]["status"] == view["status"] and not sight["my_turn"]
        is_latest = sight["views"][0]["version"] == view["version"] and sight["pending"] == 0
        return bool(is_latest and sight["my_turn"] and pieces_in(sight) == pieces_of(view))

    def _press_onward(self) -> None:
        """Ask for the next round or the rematch."""
        before = self.page.url, self.one.seat().view()["round"]

        def has_gone_on(_: Json) -> bool:
            if (self.page.url, self.one.seat().view()["round"]) != before:
                return True
            self.one.pause()
            self._touch(self._spot(ONWARD) or self._spot(".main"), self._aim.randint(1, 2))
            return False

        self._await("go on to another round", has_gone_on)

    def recover(self) -> Json:
        """Mend the link, and return the view once it is the monkey's turn on a board with nothing moved or picked."""
        self.link.set(GOOD)
        self._await("show the match as it stands", self._is_up_to_date)
        while (view := self.one.seat().view())["status"] != "playing":
            self._press_onward()
            self._await("show the new deal", self._is_up_to_date)

        def is_clear(sight: Json) -> bool:
            picked = [it["id"] for it in sight["pieces"] if it["picked"]]
            is_as_dealt = sorted(self.one.melds()) == sorted(" ".join(meld) for meld in view["table"])
            if picked or not is_as_dealt:
                self._tap(f'.piece[data-id="{picked[0]}"]' if is_as_dealt else ".tool-reset")
                self.one.pause()
            return is_as_dealt and not picked

        self._await("put its pieces back", is_clear)
        return view

    def _press(self, button: str, version: int) -> Json:
        """Press a button that acts, perhaps twice, and return the view once it is the monkey's turn again."""
        seat, times, next_try = self.one.seat(), self.random.choice([1, 2, 2]), 0.0

        def is_sent(_: Json) -> bool:
            nonlocal next_try
            if seat.view()["version"] > version:
                return True
            if time.monotonic() > next_try:
                self.one.pause()
                if spot := self._spot(button):
                    self._touch(spot, times)
                    next_try = time.monotonic() + BETWEEN_TRIES
            return False

        self._await("send the turn", is_sent)
        return self.recover() if seat.wait_for_turn()["status"] == "playing" else seat.view()

    def set_out_a_play(self) -> Json:
        """Set out the best play, if there is one, and leave it there for the next moves to spoil."""
        view = self.recover()
        if view["phase"] == "draw":
            self._tap(RACK)
            takes = view["rules"]["take_discard"] == "to_lay"
            view = self._press(".pile.discard" if takes else READY, view["version"])
        play = KITS[self.game].solver.solve(position_of(view))
        if play.put_back:
            self._note("putting the card back")
            view = self._press(PUT_BACK, view["version"])
            play = KITS[self.game].solver.solve(position_of(view))
        self._note(f"laying [{play.laid}]")
        self.page.emulate_media(reduced_motion="reduce")
        self.one.pause()  # The felt takes no touch just after one that skipped the others' moves.
        self.one.make(play)
        self.page.emulate_media(reduced_motion=self.motion)
        rows = sorted(sorted(meld.split()) for meld in self.one.melds())
        if rows != sorted(sorted(meld) for meld in play.after.to_json()):
            raise PageFault(f"the board stopped answering: asked for {play.after}, it has {self.one.melds()}")
        return view

    def take_turn(self) -> None:
        self._press(READY, self.set_out_a_play()["version"])

    def end_round(self) -> None:
        """Play from another device up to the last turn of the round, and take that one on the page."""
        self.recover()
        seat = self.one.seat()
        while (view := seat.wait_for_turn())["status"] == "playing":
            action = best_action(view)
            laid = sum(map(len, action.get("table", []))) - sum(map(len, view["table"]))
            if laid + bool(action.get("discard")) == len(view["rack"]) and (self.game != "letters" or not view["pool"]):
                self.take_turn()
            else:
                seat.act(action, view["version"]).raise_for_status()
        self.recover()

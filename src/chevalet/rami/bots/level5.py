"""The fifth level: a player who gives the others little to add to, and tries its few sensible moves in playouts."""

from functools import lru_cache

from chevalet.core.bots.bot import repeatable_random
from chevalet.core.pieces import Meld, Piece, Table
from chevalet.core.play import Play
from chevalet.core.state import Action, SeatView
from chevalet.rami.bots.baselines import count, with_top_discard
from chevalet.rami.bots.level4 import Level4
from chevalet.rami.bots.opening_plan import has_hard_opening
from chevalet.rami.bots.turn_endings import end_turn, goes_out, throws
from chevalet.rami.engine.playouts import play_out
from chevalet.rami.referee import must_lay_taken
from chevalet.rami.rules import CARDS, LADDERS, READER, Position
from chevalet.rami.solver.best import best_play
from chevalet.rami.solver.lesser_plays import best_with_jokers, parts_of

SMALLEST_HAND = 3  # With fewer cards after the discard, the next turn could not lay a meld and still discard.
# Playouts are longest at the start of a round, so none is made in the first turns, unless some hand is short.
EARLY_TURNS, SHORT_HAND = 2, 6
STALE = 16  # After so many moves in which nobody drew from the stock or laid, it draws, so that every round ends.


class Level5(Level4):
    """Keeps its jokers and three cards, and lays one meld or addition a turn, unless the playouts say otherwise."""

    DANGER = 0  # The playouts weigh the danger.
    CARE = 1
    THROWS = 4  # The discards that are tried with the usual play.
    # All the moves are played out on a first few deals, and the FINALISTS on more.
    DEALS: tuple[int, ...] = (50, 250)
    FINALISTS = 3
    # What a move is worth, in wins: each point by which the others' penalty passes its own, being the usual move, and
    # laying something. The playouts' policy lays all its melds at its next turn, so they underrate the usual move.
    POINT, USUAL, LAYING = 0.002, 0.02, 0.025

    def choose(self, view: SeatView[Position]) -> Action:
        actions = self.draws(view) if view.phase == "draw" else self.turns(view)
        turns_played = sum(move.seat == view.seat and move.kind == "play" for move in view.history)
        is_early = turns_played < EARLY_TURNS and min(view.counts) > SHORT_HAND
        return actions[0] if is_early else self.best(view, actions)

    def draws(self, view: SeatView[Position]) -> list[Action]:
        """Return the draws that are worth trying, the usual one first."""
        stock, take = Action.draw(), Action.draw("discard")
        top, position = view.discards[-1], with_top_discard(view)
        most, recent = best_play(position), view.history[-STALE:]
        if goes_out(position, most) or (top.is_joker and not must_lay_taken(position)):
            return [take]
        if len(recent) == STALE and not any(move.kind == "draw" or move.laid for move in recent):
            return [stock]
        if self.wants_discard(view):
            return [take, stock]
        return [stock, take] if most and top in most.laid else [stock]

    def turns(self, view: SeatView[Position]) -> list[Action]:
        """Return the plays and discards that are worth trying, the usual one first."""
        position = view.position
        most = best_play(position)
        if most and goes_out(position, most):
            return [end_turn(position, most, throws(view, most, most)[0])]
        usual, *others = self.plays(view, most) if most else [None]
        endings = [(usual, card) for card in throws(view, usual, most)[: self.THROWS]]
        endings += [(play, card) for play in others for card in throws(view, play, most)[:1]]
        return list(dict.fromkeys(end_turn(position, play, card) for play, card in endings)) or [Action.draw()]

    def plays(self, view: SeatView[Position], most: Play) -> list[Play | None]:
        """Return what might be laid, the usual play first, given the play that lays the `most`."""
        position = view.position
        thrifty = self.play(view, position, most)
        plays = [self.usual_play(view, thrifty), None, thrifty, most]
        if most.laid.jokers > 1:
            plays.append(best_with_jokers(position, most.laid.jokers - 1))
        if most.laid.jokers:
            with_one = [part for part in _roomy_parts(position, most) if part.laid.jokers == 1]
            plays.append(max(with_one, key=count, default=None))
        return plays

    def usual_play(self, view: SeatView[Position], thrifty: Play | None) -> Play | None:
        """Return the part of what `Level4` would lay to which the fewest cards could be added."""
        position = view.position
        if not thrifty or len(position.rack) <= SMALLEST_HAND or self.is_in_danger(view):
            return thrifty
        part = min(_roomy_parts(position, thrifty), key=lambda it: (_openings(it.after), count(it)), default=None)
        return part or (thrifty if must_lay_taken(position) or self.must_open(position) else None)

    def must_open(self, position: Position) -> bool:
        return has_hard_opening(position)

    def best(self, view: SeatView[Position], actions: list[Action]) -> Action:
        """Return the action that does best in the playouts. The first is the usual one."""
        merits = {action: self.LAYING * (action.table not in (None, view.position.table)) for action in actions}
        merits[actions[0]] += self.USUAL
        totals, played = dict.fromkeys(actions, 0.0), 0
        for stage, deals in enumerate(self.DEALS):
            if len(actions) == 1:
                break
            for action, total in zip(actions, self._totals(view, actions, deals, stage), strict=True):
                totals[action] += total
            played += deals
            means = {action: merits[action] + totals[action] / played for action in actions}
            actions = sorted(actions, key=means.__getitem__, reverse=True)[: self.FINALISTS]
        return actions[0]

    def _totals(self, view: SeatView[Position], actions: list[Action], deals: int, stage: int) -> list[float]:
        """Return what each action is worth, added up over so many deals."""
        penalties = play_out(view, actions, deals, int(repeatable_random(view, stage) * 2**32))
        own = penalties[:, :, view.seat]
        wins = (own == penalties.min(axis=2)).sum(axis=1)
        leads = (penalties.sum(axis=(1, 2)) - len(view.counts) * own.sum(axis=1)) / (len(view.counts) - 1)
        return list(wins + self.POINT * leads)


def _roomy_parts(position: Position, play: Play) -> list[Play]:
    """Return the parts of a play that leave the smallest hand, or more, after the discard."""
    return [part for part in parts_of(position, play) if len(position.rack) - count(part) > SMALLEST_HAND]


def _openings(table: Table) -> int:
    """Count the different cards that could be added to a table, or exchanged for one of its jokers."""
    return len({card for meld in table for card in _cards_that_fit(meld)})


@lru_cache(maxsize=4096)
def _cards_that_fit(meld: Meld) -> tuple[Piece, ...]:
    reading = READER.readings(meld)[0]
    first = reading.shown[0]
    if not reading.is_run:
        return tuple(card for card in CARDS if card.number == first.number and card not in meld)
    ladder, low = LADDERS[first.suit], first.number - 1
    return (*ladder[:low][-1:], *reading.faces, *ladder[low + len(meld) :][:1])

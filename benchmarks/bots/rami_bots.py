"""How rounds of `traditional` go between the baseline bots: python -m benchmarks.bots.rami_bots"""

from benchmarks.bots.baselines import SEED
from chevalet import Piece, SeatView, arena, rami
from chevalet.core.bots.bot import Bot
from chevalet.rami.bots.baselines import Greedy

SEATS, ROUNDS = 3, 600


class Unplanned(Greedy):
    """Discards before its opening as it does after it."""

    def discard_before_opening(self, view: SeatView[rami.Position]) -> Piece:
        return self.discard(view, view.position.rack)


def self_play(name: str, bot: Bot) -> None:
    game, out, turns, unopened = rami.GAME, 0, 0, 0
    for number in range(ROUNDS):
        state = game.deal(game.rules("traditional"), SEATS, f"{SEED}-{number}")
        while not state.over:
            state = game.apply(state, state.turn, bot.choose(game.view(state, state.turn)))
        out += not all(state.racks)
        turns += sum(move.kind == "play" for move in state.history)
        unopened += state.opened.count(False)
    hands = ROUNDS * SEATS
    print(f"{name}: {out / ROUNDS:.1%} end with a player out, after {turns / hands:.1f} turns each;", end=" ")
    print(f"{unopened / hands:.0%} of hands never open", flush=True)


def main() -> None:
    for name in ("easy", "medium", "greedy", "hard"):
        self_play(name, rami.BOTS[name]())
    self_play("greedy with no plan", Unplanned())
    for pair in ("hard,greedy", "greedy,medium", "medium,easy", "greedy,benchmarks.bots.rami_bots:Unplanned"):
        first, other = arena.run(pair.split(","), 1000, SEED, game="rami", preset="traditional", workers=1)
        rate = f"{first.win_rate:.1%} ({first.low:.1%} to {first.high:.1%})"
        print(f"{pair}: {rate}, mean score {first.mean_score:.1f} against {other.mean_score:.1f}", flush=True)


if __name__ == "__main__":
    main()

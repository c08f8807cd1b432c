"""`rummikub-solver` on positions in our notation. As a script, it solves the table and the rack that it is given."""

import sys
from typing import Any

from rummikub_solver import RuleSet, SolverMode

RULES = RuleSet()


def _tile(code: str) -> Any:
    return RULES.tiles[-1 if code == "J" else "KRBO".index(code[0]) * 13 + int(code[1:]) - 1]


def state(table: str, rack: str) -> Any:
    game = RULES.new_game()
    game.initial = False
    game.add_table(*map(_tile, table.replace("|", " ").split()))
    game.add_rack(*map(_tile, rack.split()))
    return game


def solve(game: Any) -> int:
    solution = RULES.solve(game, SolverMode.TILE_COUNT)
    return len(solution.tiles) if solution else 0


if __name__ == "__main__":
    print(solve(state(*sys.argv[1:])))

"""The dynamic program, which is compiled. docs/contributors/solvers.md explains it with a worked example.

A *cell* is a tile's code, `4 * number + colour`. The sweep visits the cells in order and chooses, in each, how
many copies go into runs and how many into groups; a joker is one more copy of the cell that it stands for. States
are explored depth first, and dropped when they were reached as cheaply before.
"""

from chevalet.tiles.solver.kernel.sweep import sweep, sweep_all

__all__ = ["sweep", "sweep_all"]

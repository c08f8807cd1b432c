"""The solvers' speed and memory."""

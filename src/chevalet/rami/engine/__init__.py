"""Looking ahead at rami: the candidate moves, and compiled playouts."""

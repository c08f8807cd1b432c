"""Looking ahead at tiles: the candidate moves, and compiled playouts."""

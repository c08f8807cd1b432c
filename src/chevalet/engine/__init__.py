"""What looks ahead, for any game: candidate moves, and what playouts say of them."""

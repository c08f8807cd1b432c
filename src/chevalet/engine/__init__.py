"""What looks ahead, for any game: candidate moves, and what a learned evaluator says of them."""

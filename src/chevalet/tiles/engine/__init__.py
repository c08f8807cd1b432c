"""Looking ahead at tiles: the candidate moves, and what the evaluator reads."""

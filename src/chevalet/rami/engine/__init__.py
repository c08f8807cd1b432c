"""Looking ahead at rami: the candidate moves, and what the evaluator reads."""

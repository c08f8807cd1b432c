"""Looking ahead at letters: the candidate moves."""

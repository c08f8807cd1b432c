"""Real browsers, and players who use the page in them."""

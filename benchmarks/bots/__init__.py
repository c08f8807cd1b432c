"""The strength and speed of the bots and the engine."""

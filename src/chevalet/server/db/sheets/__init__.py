"""The SQL of score sheets. Whatever changes one locks its players, then its circle, and then its own row."""

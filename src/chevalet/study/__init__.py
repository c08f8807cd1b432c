"""Questions about positions and finished rounds, with answers in JSON form. Nothing here does I/O."""

"""Questions about one position: verdicts, best plays, mended tables and rulings."""

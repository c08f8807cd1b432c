"""What seats, spectators and the club are told about a match."""

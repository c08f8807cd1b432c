"""What is done with a whole log of events: replaying it, bounding it, erasing a player, and making its record."""

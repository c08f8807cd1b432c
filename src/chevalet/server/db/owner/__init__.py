"""What the server's owner sees and does."""

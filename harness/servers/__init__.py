"""Real servers, databases and proxies, and matches and clubs staged in them."""

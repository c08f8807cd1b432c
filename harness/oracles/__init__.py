"""Right answers that come from other means than the library's, and positions to ask about."""

"""The HTTP and WebSocket routes. They read requests and write answers; the deciding is done elsewhere."""

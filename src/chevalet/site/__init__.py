"""The game as static files: the page, Python for the browser, and what keeps them on a device."""

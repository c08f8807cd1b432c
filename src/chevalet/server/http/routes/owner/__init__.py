"""The routes of the owner's page."""

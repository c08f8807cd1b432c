"""The server's routes that need nobody else, with one module for each subject."""

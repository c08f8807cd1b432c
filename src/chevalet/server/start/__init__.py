"""What a host runs from the command line: the server itself, its checks, and a seat's new link."""

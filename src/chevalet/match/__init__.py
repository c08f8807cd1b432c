"""A hosted match: its events, who may do what, and what each seat is shown. Nothing here does I/O."""

"""What the two hosts share: the bodies of requests, the statuses of refusals, and the work that stores nothing."""

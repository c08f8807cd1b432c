"""The game server. Its public face is `chevalet serve` and the routes of docs/programmers/http.md."""

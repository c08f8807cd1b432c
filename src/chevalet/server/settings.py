"""What a host can set, and the limits that are fixed. docs/hosts/ lists them all."""

from dataclasses import dataclass

MAX_BODY = 64 << 10
MAX_MESSAGE = 4 << 10
MAX_VALUES = 6000  # In a body. The page's largest has 1,200.
MAX_CHAT_LINES = 1000
SOCKETS_PER_MATCH = 64


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    database: str | None = None
    public_url: str | None = None
    trusted_proxy: str | None = None
    share: bool = False
    tunnel: str | None = None  # The name of a tunnel that lasts. Without one, `share` opens a quick tunnel.
    members_only: bool = False
    backups: str | None = None
    no_backups: bool = False
    metrics_token: str | None = None
    keep_days: float | None = None
    requests_per_second: float = 1000
    tables_per_hour: float = 1200
    players_per_hour: float = 1200
    solver_seconds_per_minute: float = 60  # All the time of the one worker that an address can have.
    sockets_per_address: int = 5000
    log_level: str = "warning"
    network_url: str | None = None  # Where the local network reaches this server; found at start.
    tunnel_port: int = -1  # Where a tunnel's requests arrive, if there is one.

    @property
    def is_temporary(self) -> bool:
        """Whether the public address ends with this run."""
        return self.share and not self.tunnel

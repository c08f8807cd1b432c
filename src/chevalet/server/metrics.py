"""What `/metrics` reports. No label comes from a client."""

from prometheus_client import Counter, Gauge, Histogram

REQUEST_SECONDS = Histogram("chevalet_request_seconds", "Time to answer a request.", ["route", "status"])
EVENTS = Counter("chevalet_events", "Events that this server stored.", ["type"])
BOT_SECONDS = Histogram("chevalet_bot_seconds", "Time for a bot to choose.")
SOCKETS = Gauge("chevalet_sockets", "Open WebSockets.")
MATCHES = Gauge("chevalet_tables_in_memory", "Matches held in memory.")
SLOW_CLIENTS = Counter("chevalet_slow_clients", "Sockets dropped for not reading.")
DATABASE_ERRORS = Counter("chevalet_database_errors", "Database calls that failed.")

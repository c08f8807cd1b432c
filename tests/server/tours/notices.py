"""Every route about turn notices, called once, by a player who has no table and so is sent nothing."""

from harness.servers.push import NOWHERE, Inbox
from tests.server.people import Person


def call_routes(server):
    person, route = Person.new(server), "/api/me/notices"
    return {
        f"GET {route}/key": person.ask("GET", f"{route}/key"),
        f"PUT {route}": person.ask("PUT", route, Inbox(NOWHERE).subscription()),
        f"GET {route}": person.ask("GET", route),
        f"DELETE {route}": person.ask("DELETE", route),
    }

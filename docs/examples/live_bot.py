"""Take a seat at a live table of tiles, and play until the match ends: `python live_bot.py INVITE_LINK`."""

import json
import sys
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect

from chevalet import tiles


def post(url: str, body: object, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with urlopen(Request(url, json.dumps(body).encode(), headers)) as answer:
        return json.load(answer)


def choose(view: dict[str, Any]) -> dict[str, Any]:
    opened = view["seats"][view["you"]]["opened"]
    position = tiles.Position.parse(view["table"], view["rack"], opened, tiles.Rules(**view["rules"]))
    play = tiles.best_play(position, tidy=True)
    return {"type": "play", "table": str(play.after)} if play else {"type": "draw"}


def main(invite: str) -> None:
    table = invite.replace("/t/", "/api/tables/")
    token = post(f"{table}/join", {"name": "My bot"})["token"]
    with connect(table.replace("http", "ws", 1) + "/live") as socket:
        socket.send(json.dumps({"token": token}))
        acted_on = None
        while (view := json.loads(socket.recv()))["status"] != "finished":
            # Views also come for changes outside the round, so one turn may be shown more than once.
            turn = view["round"], view["rack"], view["table"], view["pool"]
            if view["turn"] != view["you"]:
                acted_on = None
            elif turn != acted_on:
                post(f"{table}/actions", {"version": view["version"], "action": choose(view)}, token)
                acted_on = turn
    print("Scores:", *(seat["score"] for seat in view["seats"]))


if __name__ == "__main__":
    main(sys.argv[1])

"""A learner who does as a guided round advises."""

from collections.abc import Sequence

from chevalet.kit import Kit
from chevalet.study.lessons.guided import Guidance, guided_json
from harness.servers.server import Json


def advised_action(guidance: Guidance) -> Json:
    if play := guidance["play"]:
        return {"type": "play", "table": play["after"], "discard": play["discard"]}
    return {"type": "draw", "from": "discard" if guidance["kind"] == "take" else "stock"}


def actions_as_advised(kit: Kit, name: str, language: str, first: Sequence[Json] = ()) -> list[Json]:
    """Return the actions `first`, then those that are advised up to the end."""
    actions = list(first)
    while guidance := guided_json(kit, name, actions, language)["guidance"]:
        actions.append(advised_action(guidance))
    return actions

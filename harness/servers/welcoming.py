"""The links with which a server's owner brings players back."""

from harness.servers.owning import Owner


def secret_for(owner: Owner, player_id: str) -> str:
    """Make a link for a player, and return what follows `#welcome=`."""
    return str(owner.ask("POST", f"/players/{player_id}/link")["url"].partition("/me#welcome=")[2])

"""Whether the caller is the server's owner."""

import time

from fastapi import Request, Security
from fastapi.security import APIKeyHeader

from chevalet.server.db.owner import key
from chevalet.server.live.services import services_of
from chevalet.support.errors import refusal

HEADER = "Owner-Key"


async def is_owner(request: Request) -> bool:
    given = request.headers.get(HEADER, "").strip()
    return bool(given) and await services_of(request).database.read(key.is_good, given, time.time())


class _OwnerOnly(APIKeyHeader):
    async def __call__(self, request: Request) -> None:  # type: ignore[override]
        if not await is_owner(request):
            raise refusal("not_owner")


# For the `dependencies` of a router.
OWNER_ONLY = Security(_OwnerOnly(name=HEADER, scheme_name="owner"))

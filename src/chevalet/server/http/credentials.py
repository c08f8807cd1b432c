"""The token that a request carries."""

from typing import Annotated

from fastapi import Request, Security
from fastapi.security import HTTPBearer

from chevalet.support.errors import refusal


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme and (scheme.lower() != "bearer" or not token.strip()):
            raise refusal("missing_token")
        return token.strip() or None


Token = Annotated[str | None, Security(_Bearer(scheme_name="seat"))]

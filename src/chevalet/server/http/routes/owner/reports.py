"""The messages that players have reported, for the server's owner."""

import time
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from typing_extensions import TypedDict

from chevalet.server.db.owner import reports
from chevalet.server.http import answers
from chevalet.server.http.answers import answer
from chevalet.server.http.owner import OWNER_ONLY
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.live.services import services_of

router = APIRouter(prefix="/api/owner/reports", tags=["owner"], responses=REFUSALS, dependencies=[OWNER_ONLY])


class Reports(TypedDict):
    reports: list[reports.Report]


@router.get("", response_model=Reports)
async def list_reports(request: Request) -> Response:
    """List the reported messages that have not been dismissed, the latest first."""
    return answer(Reports(reports=await services_of(request).database.read(reports.waiting)))


@router.delete("/{report_id}", response_model=answers.Done)
async def dismiss_report(request: Request, report_id: Annotated[str, Path(pattern="^[0-9a-f]{1,32}$")]) -> Response:
    """Dismiss a report, which erases its copy of the message. Sent again, it changes nothing."""
    await services_of(request).database.write(reports.dismiss, report_id, time.time())
    return answer(answers.Done())

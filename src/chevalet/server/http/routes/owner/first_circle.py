"""How the owner becomes the first member of a server on which only members can make players and circles."""

from fastapi import APIRouter

from chevalet.server.http.owner import OWNER_ONLY
from chevalet.server.http.refusals import REFUSALS
from chevalet.server.http.routes.accounts.players import CreatedPlayer, create_player
from chevalet.server.http.routes.circles import CreatedCircle, create_circle

router = APIRouter(prefix="/api/owner/first", tags=["owner"], responses=REFUSALS, dependencies=[OWNER_ONLY])
router.add_api_route("/player", create_player, methods=["POST"], response_model=CreatedPlayer)
router.add_api_route("/circle", create_circle, methods=["POST"], response_model=CreatedCircle)

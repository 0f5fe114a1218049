"""Getting a seat, getting it back, and the devices that hold it."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request

from ostrov.tables.clocks import now_ms
from ostrov.tables.features import claims, devices, seating
from ostrov.tables.model import allowances
from ostrov.tables.model.state import VISITOR
from ostrov.tables.model.tokens import hash_token
from ostrov.tables.runtime.live_table import LiveTable
from ostrov.tables.runtime.registry import request_id
from ostrov.tables.wire.refusals import Refusal
from ostrov.web.edge import limits
from ostrov.web.routes import bodies
from ostrov.web.routes.attempts import Attempt, TheAttempt
from ostrov.web.services import TheRegistry, services_of
from ostrov.web.visits import AsMember, TheTable, Token

router = APIRouter(prefix="/tables/{code}")

_LINK_SECONDS = 15 * 60


async def _issue_token(
    table: LiveTable, attempt: Attempt, decide: Callable[..., None], sender: str = VISITOR
) -> bodies.SeatToken:
    """`decide` takes a draft and the new token's hash."""
    await table.submit(partial(decide, token_hash=attempt.token_hash), sender, attempt.id)
    return bodies.SeatToken(attempt.token)


@router.post("/seats", status_code=201)
@limits.JOINS
async def take_seat(
    body: bodies.NewSeat, table: TheTable, attempt: TheAttempt, token: Token
) -> bodies.SeatToken:
    """With the host's token it works at a closed table too, for somebody who shares the host's device."""
    join = partial(
        seating.join, name=body.name, or_sit_out=bool(body.or_sit_out), by=token and hash_token(token)
    )
    return await _issue_token(table, attempt, join)


@router.post("/seats/regain")
@limits.JOINS
async def regain_seat(table: TheTable, token: Token) -> bodies.Stored:
    """Undo a granted claim. It takes a token that lost the seat in the last 7 days."""
    if token is None:
        raise Refusal("not_seated")
    regain = partial(devices.regain, token_hash=hash_token(token))
    return bodies.Stored(await table.submit(regain, VISITOR, request_id()))


@router.post("/claims", status_code=201)
@limits.JOINS
async def claim_seat(
    request: Request, body: bodies.NewClaim, table: TheTable, attempt: TheAttempt
) -> bodies.SeatToken:
    """Ask for an away seat. The token waits until the others approve, and is the seat's from then on."""
    if body.player is not None:
        player = body.player
    elif body.name is not None:
        player = claims.player_named(table.state, body.name)
    else:
        raise Refusal("malformed", "Say whose seat it is, by `player` or by `name`.")
    with services_of(request).addresses.claiming(request, table.code, player, attempt.id):
        return await _issue_token(table, attempt, partial(claims.ask, player=player))


@router.delete("/claims", status_code=204)
@limits.CHANGES
async def withdraw_claim(table: TheTable, token: Token) -> None:
    """Stop asking for a seat. It takes the token that the claim was given."""
    await table.submit(
        partial(claims.withdraw, token_hash=token and hash_token(token)), VISITOR, request_id()
    )


@router.post("/links", status_code=201)
@limits.CHANGES
async def create_link(visit: AsMember, registry: TheRegistry) -> bodies.DeviceLink:
    # Redeeming is never refused, so that the operator's links always work. A seat's are limited here.
    allowances.require_allowance(visit.table.state, visit.player)
    link = await registry.store.create_link(visit.table.code, str(visit.player), _LINK_SECONDS)
    await visit.require_still("member")
    return bodies.DeviceLink(link, now_ms() + 1000 * _LINK_SECONDS)


@router.post("/links/redeem", status_code=201)
@limits.CHANGES
async def redeem_link(
    body: bodies.LinkToRedeem, table: TheTable, attempt: TheAttempt, registry: TheRegistry
) -> bodies.SeatToken:
    attempt = attempt.about(body.link)  # Or one key with two links would put one token on two seats.
    if (found := await registry.store.find_link(table.code, body.link)) is not None:
        add = partial(
            devices.redeem,
            player=int(found.player),
            link=body.link,
            is_operators=found.kind == "operator",
            replaced=body.replaces and hash_token(body.replaces),
        )
        return await _issue_token(table, attempt, add, found.player)
    # An earlier try of this very request may have spent the link.
    await table.catch_up()
    if table.state.holder(attempt.token_hash):
        return bodies.SeatToken(attempt.token)
    raise Refusal("bad_link")


@router.get("/devices")
@limits.READS
async def list_devices(visit: AsMember) -> bodies.Devices:
    member = visit.table.state.member(visit.player)
    return bodies.Devices(
        tuple(
            bodies.Device(member.signed_in.get(token), token == visit.token_hash) for token in member.tokens
        )
    )


@router.delete("/devices", status_code=204)
@limits.CHANGES
async def sign_out_other_devices(visit: AsMember) -> None:
    """Only the token that asks keeps the seat. A link that has not been used is cancelled too."""
    await visit.ask(devices.SignOutOthers(visit.token_hash or ""))

"""Subscribing a device to notifications."""

from fastapi import APIRouter, Request

from ostrov.push.subscription import Subscription
from ostrov.tables.features import notifications
from ostrov.tables.runtime.notifier import Recipient
from ostrov.web.edge import limits
from ostrov.web.routes import bodies
from ostrov.web.routes.openapi import CLIENT_ONLY
from ostrov.web.routes.page import site_of
from ostrov.web.services import TheRegistry
from ostrov.web.visits import AsMember

router = APIRouter(prefix="/tables/{code}/push")


@router.get("")
@limits.READS
async def read_push_key(visit: AsMember, registry: TheRegistry) -> bodies.PushKey:
    return bodies.PushKey(await registry.notifier.public_key())


@router.put("", status_code=204)
@limits.CHANGES
async def subscribe(
    body: bodies.NewSubscription, visit: AsMember, registry: TheRegistry, request: Request
) -> None:
    """It replaces this token's last subscription."""
    recipient = _recipient(body, request)
    await registry.notifier.subscribe(visit.table, visit.token_hash or "", visit.player, recipient)
    if not visit.table.state.member(visit.player).preferences.subscribed:
        await visit.ask(notifications.NoteSubscription())


@router.post("/trial", tags=[CLIENT_ONLY])
@limits.TEST_MESSAGES
async def try_subscription(
    body: bodies.NewSubscription, visit: AsMember, registry: TheRegistry, request: Request
) -> bodies.PushTrial:
    delivery = await registry.notifier.send_trial(visit.table.code, _recipient(body, request))
    return bodies.PushTrial(delivery.outcome == "taken", delivery.reason)


def _recipient(body: bodies.NewSubscription, request: Request) -> Recipient:
    subscription = Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, body.expiration_time)
    return Recipient(subscription, body.language or "en", site_of(request))


@router.delete("", status_code=204)
@limits.CHANGES
async def unsubscribe(visit: AsMember, registry: TheRegistry) -> None:
    await registry.store.outbox.unsubscribe(visit.table.code, visit.token_hash or "")

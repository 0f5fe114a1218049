"""Subscribing a device to notifications."""

from fastapi import APIRouter, Request

from ostrov.push.subscription import Subscription
from ostrov.tables.features import notifications
from ostrov.tables.runtime.notifier import Recipient
from ostrov.web.edge import limits
from ostrov.web.routes import bodies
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
    subscription = Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, body.expiration_time)
    recipient = Recipient(subscription, body.language or "en", site_of(request))
    await registry.notifier.subscribe(visit.table, visit.token_hash or "", visit.player, recipient)
    if not visit.table.state.member(visit.player).preferences.subscribed:
        await visit.ask(notifications.NoteSubscription())


@router.delete("", status_code=204)
@limits.CHANGES
async def unsubscribe(visit: AsMember, registry: TheRegistry) -> None:
    await registry.store.outbox.unsubscribe(visit.table.code, visit.token_hash or "")

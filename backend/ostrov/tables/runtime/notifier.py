"""Sends the alerts that wait in the store. No move waits for any of this."""

import hashlib
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import DecodeError, json

from ostrov.push import keys
from ostrov.push.delivery import Courier, Delivery, Message
from ostrov.push.subscription import Subscription, to_base64url
from ostrov.settings import Settings
from ostrov.store import StoreError, SubscriptionRow
from ostrov.store.outbox import Outbox
from ostrov.tables.clocks import now_ms
from ostrov.tables.model.alerts import Alert, concerns, end_of_quiet
from ostrov.tables.model.state import TableState
from ostrov.tables.runtime.alert_words import Language, word_alerts
from ostrov.tables.runtime.live_table import LiveTable
from ostrov.tables.tasks import Tasks
from ostrov.tables.wire.refusals import Refusal

_AT_ONCE = 64
_MOST_FAILURES = 5
_BUSY_SECONDS = 10
# How long a push service keeps a message for a phone that is off.
_LIVE_SECONDS, _LASTING_SECONDS = 3600, 3 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Recipient:
    """`site` is the address at which the device knows this server. Push services ask for one to contact."""

    subscription: Subscription
    language: Language
    site: str


class Notifier:
    def __init__(
        self, outbox: Outbox, settings: Settings, tasks: Tasks, load: Callable[[str], Awaitable[LiveTable]]
    ) -> None:
        self._outbox = outbox
        self._settings = settings
        self._tasks = tasks
        self._load = load
        self._under_way = 0

    @cached_property
    def _courier(self) -> Courier:
        """Made on first use: loading the system's certificates takes memory that most servers never need."""
        return Courier()

    async def close(self) -> None:
        if "_courier" in vars(self):
            await self._courier.close()

    async def public_key(self) -> str:
        return keys.public_key(await self._key())

    async def subscribe(self, table: LiveTable, token_hash: str, player: int, recipient: Recipient) -> None:
        if not recipient.subscription.is_at_known_service(self._settings.push_services):
            raise Refusal("unknown_push_service")
        if not recipient.subscription.has_usable_keys():
            raise Refusal("bad_subscription")
        row = SubscriptionRow(table.code, token_hash, str(player), json.encode(recipient).decode())
        await self._outbox.subscribe(
            row, [token for member in table.state.everyone for token in member.tokens]
        )

    async def send_due(self) -> None:
        for row in await self._outbox.take_due(_AT_ONCE - self._under_way, self._settings.push_gap_seconds):
            self._under_way += 1
            self._tasks.spawn(self._send(row))

    async def _key(self) -> str:
        return await self._outbox.key("push", keys.new_key)

    async def _send(self, row: SubscriptionRow) -> None:
        try:
            try:
                delivery = await self._deliver(row)
            except (Refusal, StoreError):  # The table cannot be loaded just now, or is gone.
                delivery = Delivery("later", _BUSY_SECONDS)
            if delivery.outcome == "unsubscribed":
                await self._outbox.unsubscribe(row.table, row.token_hash, row.body)
            elif delivery.outcome == "later" and row.failures < _MOST_FAILURES:
                again = time.time() + delivery.retry_seconds
                await self._outbox.put_back(replace(row, failures=row.failures + 1), again, not_before=again)
        finally:
            self._under_way -= 1

    async def _deliver(self, row: SubscriptionRow) -> Delivery:
        """The alerts may have waited for hours, so the table is asked which of them still hold."""
        table = await self._load(row.table)
        state, recipient = table.state, self._recipient(row)
        player = state.player_with(row.token_hash)
        if recipient is None or player is None:
            return Delivery("unsubscribed")
        alerts = Alert(row.alerts & sum(concerns(state, player, now_ms())))
        if not alerts or player in table.room.attendance.sockets.looking:
            return Delivery("done")
        now = time.time()
        if (later := end_of_quiet(state.member(player).preferences.quiet, now)) > now:
            await self._outbox.put_back(row, later)
            return Delivery("done")
        message = _message(table.code, state, player, alerts, recipient.language)
        return await self._courier.deliver(message, recipient.subscription, await self._key(), recipient.site)

    def _recipient(self, row: SubscriptionRow) -> Recipient | None:
        """None if the row is spoilt, or its service has been taken out of the settings."""
        with suppress(DecodeError):
            recipient = json.decode(row.body, type=Recipient)
            if recipient.subscription.is_at_known_service(self._settings.push_services):
                return recipient
        return None


def _message(code: str, state: TableState, player: int, alerts: Alert, language: Language) -> Message:
    # The service can read a topic, so it must not give away the table's code.
    topic = to_base64url(hashlib.sha256(f"{code} {player}".encode()).digest()[:24])
    title, text = word_alerts(state, player, alerts, language)
    body = json.encode({"title": title, "body": text, "path": f"t/{code}", "tag": topic})
    lasts = state.settings.slow or Alert.EVENING in alerts
    return Message(
        body, topic, _LASTING_SECONDS if lasts else _LIVE_SECONDS, is_urgent=alerts != Alert.EVENING
    )

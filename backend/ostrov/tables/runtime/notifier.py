"""Sends the alerts that wait in the store. No move waits for any of this."""

import hashlib
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from msgspec import DecodeError, json

from ostrov.push import keys
from ostrov.push.delivery import Courier, Delivery, Message
from ostrov.push.subscription import Subscription, to_base64url
from ostrov.settings import Settings
from ostrov.store import DueAlerts, SubscriptionRow
from ostrov.store.outbox import Outbox
from ostrov.tables.clocks import now_ms
from ostrov.tables.features.notifications import BAD_SUBSCRIPTION, UNKNOWN_PUSH_SERVICE, end_of_quiet
from ostrov.tables.model.alerts import Alert, bits_of
from ostrov.tables.model.state import TableState
from ostrov.tables.protocol.alerts import concerns
from ostrov.tables.runtime.alert_words import word_alerts
from ostrov.tables.runtime.live_table import LiveTable
from ostrov.tables.tasks import Tasks
from ostrov.tables.wire.refusals import Refusal
from ostrov.words import Language, Words

_AT_ONCE = 64
# Longer than a service is waited for. After it, the alerts of a process that died are taken again.
_LOAN_SECONDS = 15
_PAUSE_FOR_NEW_SECONDS, _LONGEST_PAUSE_SECONDS = 60, 3600
# Nothing is stored when a page goes out of sight or its process dies, so the table is asked again this often.
_LOOK_SECONDS = 3
_OF_EVENINGS = {"evening", "called_off"}
# How long a push service keeps a message for a phone that is off.
_LIVE_SECONDS, _LASTING_SECONDS = 3600, 3 * 24 * 3600
# A topic must be whole base64url, so its length is a multiple of four.
_TRIAL, _TRIAL_SECONDS = "test", 60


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
        self._courier = Courier()

    async def close(self) -> None:
        await self._courier.close()

    async def public_key(self) -> str:
        return keys.public_key(await self._key())

    async def subscribe(self, table: LiveTable, token_hash: str, player: int, recipient: Recipient) -> None:
        self._require_usable(recipient.subscription)
        row = SubscriptionRow(table.code, token_hash, str(player), json.encode(recipient).decode())
        await self._outbox.subscribe(row, _tokens_that_may_work(table.state))

    async def send_trial(self, code: str, recipient: Recipient) -> Delivery:
        """At once, and nothing is stored."""
        self._require_usable(recipient.subscription)
        text = Words(recipient.language)("trial.arrived")
        body = json.encode({"title": "Ostrov", "body": text, "path": f"t/{code}", "tag": _TRIAL})
        message = Message(body, _TRIAL, _TRIAL_SECONDS, is_urgent=True)
        return await self._courier.deliver(message, recipient.subscription, await self._key(), recipient.site)

    def _require_usable(self, subscription: Subscription) -> None:
        if not subscription.is_at_known_service(self._settings.push_services):
            raise Refusal(UNKNOWN_PUSH_SERVICE)
        if not subscription.has_usable_keys():
            raise Refusal(BAD_SUBSCRIPTION)

    async def send_due(self) -> None:
        for due in await self._outbox.take_due(_AT_ONCE - self._under_way, _LOAN_SECONDS):
            self._under_way += 1
            self._tasks.spawn(self._send(due))

    async def _key(self) -> str:
        return await self._outbox.key("push", keys.new_key)

    async def _send(self, due: DueAlerts) -> None:
        try:
            await self._judge(due, await self._load(due.device.table))
        except Refusal:  # The table cannot be loaded just now.
            await self._try_later(due, 0)
        finally:
            self._under_way -= 1

    async def _judge(self, due: DueAlerts, table: LiveTable) -> None:
        """The alerts may have waited for hours, so the table is asked which of them still hold."""
        state, recipient = table.state, self._recipient(due.device)
        player = state.player_with(due.device.token_hash)
        if player is None and due.device.token_hash in _tokens_that_may_work(state):
            return await self._outbox.drop(due)
        if recipient is None or player is None:
            return await self._unsubscribe(due.device)
        true = concerns(state, player, now_ms())
        is_looking = player in table.room.attendance.sockets.looking
        # Whoever has the table in sight has had the news, but may still owe an answer.
        unsent = due.unsent & bits_of(each for each in true if not (is_looking and each.is_news))
        if not unsent:
            return await self._outbox.drop(due)
        now = time.time()
        held_until = end_of_quiet(state.member(player).preferences.quiet, now)
        if is_looking or held_until > now:
            return await self._outbox.hold(due, unsent, now + _LOOK_SECONDS if is_looking else held_until)
        # It replaces the last message, so it repeats whatever of that still holds.
        alerts = [each for each in true if not each.is_news or each.bit & (unsent | due.told)]
        message = _message(table.code, state, player, alerts, recipient.language)
        delivery = await self._courier.deliver(
            message, recipient.subscription, await self._key(), recipient.site
        )
        if delivery.outcome == "unsubscribed":
            return await self._unsubscribe(due.device)
        if delivery.outcome == "later":
            return await self._try_later(due, delivery.retry_seconds)
        return await self._outbox.sent(
            due, bits_of(alerts), state.seq, time.time() + self._settings.push_gap_seconds
        )

    async def _try_later(self, due: DueAlerts, asked_seconds: float) -> None:
        """The pauses double. Something new cuts a long one short, unless the service asked for it."""
        now, pause = time.time(), min(2 ** min(due.failures, 20), _LONGEST_PAUSE_SECONDS)
        not_before = now + max(asked_seconds, min(pause, _PAUSE_FOR_NEW_SECONDS))
        await self._outbox.failed(due, max(now + pause, not_before), not_before)

    async def _unsubscribe(self, row: SubscriptionRow) -> None:
        await self._outbox.unsubscribe(row.table, row.token_hash, row.body)

    def _recipient(self, row: SubscriptionRow) -> Recipient | None:
        """None if the row is spoilt, or its service has been taken out of the settings."""
        with suppress(DecodeError):
            recipient = json.decode(row.body, type=Recipient)
            if recipient.subscription.is_at_known_service(self._settings.push_services):
                return recipient
        return None


def _tokens_that_may_work(state: TableState) -> list[str]:
    """Whoever has gone can be brought back, and is then notified as before."""
    gone = (each.member for each in state.club.departures)
    return [token for member in (*state.everyone, *gone) for token in member.tokens]


def _message(code: str, state: TableState, player: int, alerts: list[Alert], language: Language) -> Message:
    # The service can read a topic, so it must not give away the table's code.
    topic = to_base64url(hashlib.sha256(f"{code} {player}".encode()).digest()[:24])
    title, text = word_alerts(state, player, alerts, language)
    body = json.encode({"title": title, "body": text, "path": f"t/{code}", "tag": topic})
    names = {alert.name for alert in alerts}
    lasts = state.settings.slow or not names.isdisjoint({"claim", *_OF_EVENINGS})
    return Message(
        body, topic, _LASTING_SECONDS if lasts else _LIVE_SECONDS, is_urgent=not names <= _OF_EVENINGS
    )

import time

import pytest

from ostrov.store import SeatRow, SubscriptionRow
from testbed.stores import append

PHONE = SubscriptionRow("T", "token", "a", "first address")
LOAN = 30


@pytest.fixture
def wait(monkeypatch):
    def let_pass(seconds):
        later = time.time() + seconds
        monkeypatch.setattr(time, "time", lambda: later)

    let_pass(0)
    return let_pass


@pytest.fixture
async def taken(store, wait):
    await store.outbox.subscribe(PHONE, ["token"])
    await append(store, 2, alerts=[("a", 1)])
    (due,) = await store.outbox.take_due(5, LOAN)
    return due


async def unsent(store):
    return [due.unsent for due in await store.outbox.take_due(5, LOAN)]


async def test_alerts_come_back_when_their_taker_says_nothing_and_its_late_word_is_ignored(
    store, taken, wait
):
    await append(store, 3, alerts=[("a", 2)])
    wait(LOAN - 1)
    assert await unsent(store) == []
    wait(2)
    assert await unsent(store) == [1 | 2]
    await store.outbox.sent(taken, 1, 2, 0)
    wait(LOAN)
    assert await unsent(store) == [1 | 2]


async def test_an_alert_that_comes_during_a_send_follows_it_after_the_gap(store, taken, wait):
    await append(store, 3, alerts=[("a", 1)])
    await store.outbox.sent(taken, 1, 2, time.time() + 5)
    assert await unsent(store) == []
    wait(5)
    (again,) = await store.outbox.take_due(5, LOAN)
    await store.outbox.sent(again, 1, 3, 0)
    wait(1000)
    assert (again.unsent, await unsent(store)) == (1, [])


async def test_a_change_of_members_during_the_judging_undoes_the_hold(store, taken):
    await append(store, 3, seats=[SeatRow("a", 0, "Ana", False)])
    await store.outbox.hold(taken, 1, time.time() + 1000)
    assert await unsent(store) == [1]


async def test_only_a_new_address_cuts_short_the_pause_that_a_service_asked_for(store, taken):
    await store.outbox.failed(taken, time.time() + 1000, time.time() + 1000)
    await store.outbox.subscribe(PHONE, ["token"])
    assert await unsent(store) == []
    await store.outbox.subscribe(SubscriptionRow("T", "token", "a", "second address"), ["token"])
    assert await unsent(store) == [1]


async def test_a_deleted_tables_alerts_wait_for_its_return(store, taken, wait):
    await store.delete_table("T")
    wait(1000)
    assert await unsent(store) == []
    await store.restore_table("T")
    assert await unsent(store) == [1]


@pytest.mark.parametrize(("sender", "told"), [("a", 0), ("b", 1)])
async def test_what_was_told_is_forgotten_once_the_player_has_acted(store, taken, sender, told):
    await store.outbox.sent(taken, 1, 2, 0)
    await append(store, 3, sender=sender, alerts=[("a", 2)])
    assert [due.told for due in await store.outbox.take_due(5, LOAN)] == [told]

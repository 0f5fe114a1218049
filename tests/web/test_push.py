"""Notifications, from a real server to a push service of the test's own."""

import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime

import pytest

from ostrov.push import keys
from ostrov.push.subscription import Subscription
from testbed.players import Site
from testbed.push_service import PushService
from testbed.server import Server, run_ostrov
from testbed.waiting import eventually

EVENING, STARTED = "An evening is proposed. Will you come?", "It is your turn. A game has started."
BOTH = f"{STARTED} {EVENING}"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with PushService() as service:
        settings = {"push_services": service.origin, "push_gap_seconds": 0, "away_seconds": 0}
        with Server(tmp_path_factory.mktemp("push"), settings=settings) as server:
            yield service, server
            assert '"level": "error"' not in server.log()


@pytest.fixture
def service(shared):
    shared[0].posted.clear()
    return shared[0]


@pytest.fixture
async def site(shared):
    async with Site(shared[1]) as site:
        yield site


async def subscribe(site, code, token, subscription):
    answer = await site.request("PUT", f"/tables/{code}/push", token, json=subscription)
    assert answer.status_code == 204, answer.text


async def propose(host):
    await host.do("propose_evening", at=time.time_ns() // 10**6 + 10**9)


async def table_of_three(site, service):
    """Bogdan's phone is the one under test. Cora's shows when the server has sent the same alerts."""
    code, tokens = await site.table(people=3)
    await subscribe(site, code, tokens[1], service.subscription())
    await subscribe(site, code, tokens[2], service.subscription("/witness"))
    return code, tokens, await site.connect(code, tokens[0])


async def two_more_rounds(host, service):
    for _ in range(2):
        seen = len(service.texts("/witness"))
        await propose(host)
        await eventually(lambda seen=seen: len(service.texts("/witness")) > seen)


async def test_it_is_signed_encrypted_merged_in_the_devices_language_and_holds_no_secret(site, service):
    code, (ana, bogdan) = await site.table()
    host = await site.connect(code, ana)
    await subscribe(site, code, bogdan, service.subscription() | {"language": "ro"})
    await host.do("name_table", name="Vineri"), await host.do("start")
    (posted,) = await eventually(lambda: service.posted)
    topic = posted.headers["Topic"]
    assert posted.message == {
        "title": "Vineri · Bogdan",
        "body": "E rândul tău. A început un joc.",
        "path": f"t/{code}",
        "tag": topic,
    }
    assert (len(topic), posted.headers["TTL"], posted.headers["Content-Encoding"]) == (
        32,
        "3600",
        "aes128gcm",
    )
    assert code not in str(posted.headers)
    assert posted.server_key == (await site.get(f"/tables/{code}/push", bogdan))["key"]
    assert (posted.claims["aud"], posted.claims["sub"]) == (service.origin, "mailto:ostrov@example.org")
    assert time.time() < posted.claims["exp"] <= time.time() + 24 * 3600


async def test_a_player_who_is_looking_is_not_notified_until_the_page_is_hidden(site, service):
    code, tokens, host = await table_of_three(site, service)
    phone = await site.connect(code, tokens[1])
    await two_more_rounds(host, service)
    assert service.texts() == []
    await phone.send(type="look", looking=False), await phone.do("chat", text="Bye")
    await host.do("start")
    assert await eventually(service.texts) == [BOTH]


async def test_quiet_hours_hold_it_back_until_they_are_removed(site, service):
    code, tokens, host = await table_of_three(site, service)
    minute = (now := datetime.now(UTC)).hour * 60 + now.minute
    phone = await site.connect(code, tokens[1])
    await phone.do(
        "set_quiet_hours", quiet={"start": (minute - 5) % 1440, "end": (minute + 60) % 1440, "zone": "UTC"}
    )
    await phone.send(type="look", looking=False), await phone.do("chat", text="Good night")
    await two_more_rounds(host, service)
    assert service.texts() == []
    await phone.do("set_quiet_hours", quiet=None)
    assert await eventually(service.texts) == [EVENING]


async def test_one_that_waited_is_sent_when_the_page_goes_out_of_sight(site, service):
    code, tokens, host = await table_of_three(site, service)
    minute = (now := datetime.now(UTC)).hour * 60 + now.minute
    phone = await site.connect(code, tokens[1])
    await phone.do(
        "set_quiet_hours", quiet={"start": (minute - 5) % 1440, "end": (minute + 60) % 1440, "zone": "UTC"}
    )
    await phone.send(type="look", looking=False), await phone.do("chat", text="Good night")
    await propose(host), await phone.send(type="look", looking=True)
    await phone.do("set_quiet_hours", quiet=None)
    await two_more_rounds(host, service)
    assert service.texts() == []
    await phone.send(type="look", looking=False)
    assert await eventually(service.texts) == [EVENING]


async def test_a_later_message_repeats_a_claim_and_puts_it_first(site, service):
    code, _, host = await table_of_three(site, service)
    await site.post(f"/tables/{code}/claims", name="Bogdan")
    (claim,) = await eventually(service.texts)
    await propose(host), await eventually(lambda: len(service.texts()) == 2)
    assert service.texts()[1] == f"{claim} {EVENING}"


async def test_news_is_repeated_until_the_player_has_acted(site, service):
    code, (ana, bogdan) = await site.table()
    await subscribe(site, code, bogdan, service.subscription())
    host = await site.connect(code, ana)
    await host.do("start"), await eventually(service.texts)
    await propose(host), await eventually(lambda: len(service.texts()) == 2)
    phone = await site.connect(code, bogdan)
    await phone.send(type="look", looking=False), await phone.do("chat", text="Coming")
    await propose(host), await eventually(lambda: len(service.texts()) == 3)
    assert service.texts() == [STARTED, BOTH, f"It is your turn. {EVENING}"]


def skip_the_pauses(server):
    with closing(sqlite3.connect(server.folder / "ostrov.sqlite3")) as database, database:
        database.execute("UPDATE subscriptions SET due_at = 1, not_before = 1 WHERE due_at IS NOT NULL")


@pytest.mark.parametrize("end", [Server.stop, Server.kill])
async def test_one_that_no_service_has_taken_outlives_the_server(start_server, end):
    with PushService() as service:
        server = start_server(push_services=service.origin)
        service.answering.clear()
        async with Site(server) as site:
            code, (ana, bogdan) = await site.table()
            await subscribe(site, code, bogdan, service.subscription())
            await propose(await site.connect(code, ana)), await eventually(service.texts)
        end(server)
        service.answering.set()
        skip_the_pauses(server), server.start()
        await eventually(lambda: service.texts() == [EVENING, EVENING])


async def test_it_is_never_given_up_while_it_is_true(site, service):
    def failures():
        with closing(sqlite3.connect(site.server.folder / "ostrov.sqlite3")) as database:
            return database.execute(
                "SELECT failures FROM subscriptions WHERE table_code = ?", [code]
            ).fetchone()

    code, (ana, bogdan) = await site.table()
    await subscribe(site, code, bogdan, service.subscription())
    service.answers += [(status, {"Retry-After": "0"}) for status in (503, 500, 429, 503, 503, 503, 400)]
    await propose(await site.connect(code, ana))
    for count in range(1, 8):
        await eventually(lambda count=count: failures() == (count,))
        skip_the_pauses(site.server)
    await eventually(lambda: failures() == (0,))
    assert service.texts() == [EVENING] * 8


@pytest.mark.parametrize("status", [404, 410])
async def test_a_subscription_that_is_gone_is_dropped(site, service, status):
    code, (ana, bogdan, cora) = await site.table(people=3)
    host = await site.connect(code, ana)
    await subscribe(site, code, bogdan, service.subscription())
    service.answers.append((status, {}))
    await propose(host), await eventually(lambda: service.posted and not service.answers)
    await subscribe(site, code, cora, service.subscription("/witness"))
    await two_more_rounds(host, service)
    assert service.texts() == [EVENING]


async def test_an_expired_subscription_and_a_device_that_was_signed_out_get_nothing(site, service):
    code, tokens, host = await table_of_three(site, service)
    await subscribe(site, code, tokens[1], service.subscription("/expired") | {"expirationTime": 1})
    link = (await site.post(f"/tables/{code}/links", tokens[2]))["link"]
    old_phone = (await site.post(f"/tables/{code}/links/redeem", link=link))["token"]
    await subscribe(site, code, old_phone, service.subscription("/signed-out"))
    await site.request("DELETE", f"/tables/{code}/devices", tokens[2])
    await two_more_rounds(host, service)
    assert {each.path for each in service.posted} == {"/witness"}


async def test_whoever_is_brought_back_is_notified_again_without_a_visit(site, service):
    code, tokens, host = await table_of_three(site, service)
    await host.do("remove", player=1)
    await subscribe(site, code, tokens[2], service.subscription("/witness"))
    await two_more_rounds(host, service)
    assert service.texts() == []
    await host.do("bring_back", player=1), await propose(host)
    assert await eventually(service.texts) == [EVENING]


async def test_too_many_requests_are_tried_again_when_the_service_says_and_a_redirect_is_not_followed(
    site, service
):
    code, (ana, bogdan) = await site.table()
    await subscribe(site, code, bogdan, service.subscription())
    service.answers += [(429, {"Retry-After": "2"}), (307, {"Location": f"{service.origin}/elsewhere"})]
    host, asked = await site.connect(code, ana), time.monotonic()
    await propose(host), await eventually(lambda: not service.answers)
    assert time.monotonic() - asked >= 2
    await eventually(lambda: len(service.posted) == 3)
    assert service.texts() == [EVENING] * 3


async def test_a_service_that_hangs_delays_no_move(site, service):
    code, (ana, bogdan) = await site.table()
    await subscribe(site, code, bogdan, service.subscription())
    host = await site.connect(code, ana)
    service.answering.clear()
    try:
        await host.do("start"), await eventually(service.texts)
        await host.do("move", move={"do": "roll"})
    finally:
        service.answering.set()
    assert "did not answer" not in site.server.log()


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/abc", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://web.push.apple.com/abc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=abc", True),
        ("https://push.example.org/abc", True),
        ("http://fcm.googleapis.com/abc", False),
        ("https://fcm.googleapis.com:8443/abc", False),
        ("https://fcm.googleapis.com.example.org/abc", False),
        ("https://fcm.googleapis.com@example.org/abc", False),
        ("https://example.org\\.push.apple.com/abc", False),
        ("https://example.org/fcm.googleapis.com/", False),
        ("https://notpush.apple.com/abc", False),
    ],
)
def test_only_the_known_services_and_those_of_the_setting_are_posted_to(endpoint, is_known):
    assert Subscription(endpoint, "", "").is_at_known_service(["https://push.example.org"]) == is_known


async def test_a_subscription_that_cannot_be_used_is_refused_with_its_cause(site, service):
    code, (ana,) = await site.table(people=1)
    good = service.subscription()
    with PushService() as unlisted:
        for wrong, cause in (
            (unlisted.subscription(), "unknown_push_service"),
            (good | {"keys": good["keys"] | {"p256dh": "AAAA"}}, "bad_subscription"),
            (good | {"keys": good["keys"] | {"auth": "ă"}}, "bad_subscription"),
        ):
            assert await site.refusal("PUT", f"/tables/{code}/push", ana, **wrong) == (422, cause)


async def test_a_backup_carries_the_key_and_two_processes_send_each_once(
    site, service, start_server, postgres_url, tmp_path
):
    code, (ana, bogdan) = await site.table()
    await subscribe(site, code, bogdan, service.subscription())
    key = await site.get(f"/tables/{code}/push", ana)
    run_ostrov("backup", tmp_path / "backup", database_url=site.server.database_url).check_returncode()
    run_ostrov("restore", tmp_path / "backup", database_url=postgres_url).check_returncode()
    first, _ = (start_server(postgres_url, **site.server.settings) for _ in range(2))
    async with Site(first) as moved:
        assert await moved.get(f"/tables/{code}/push", ana) == key
        host = await moved.connect(code, ana)
        for sent in range(1, 4):
            await propose(host), await eventually(lambda sent=sent: len(service.posted) >= sent)
        await host.do("start"), await eventually(lambda: BOTH in service.texts())
    assert service.texts() == [EVENING] * 3 + [BOTH]


@pytest.mark.parametrize(
    ("site_url", "contact"),
    [
        ("https://ostrov.example.ro:8443/joc", "https://ostrov.example.ro"),
        *(
            (local, "mailto:ostrov@example.org")
            for local in ("http://example.ro", "https://localhost", "https://pi.local", "https://192.168.1.2")
        ),
    ],
)
def test_the_contact_is_one_that_apple_takes(site_url, contact):
    assert keys.contact_for(site_url) == contact


def test_chromiums_other_channels_have_a_known_service():
    assert Subscription("https://jmt17.google.com/fcm/send/a", "", "").is_at_known_service(())
    assert not Subscription("https://script.google.com/fcm/send/a", "", "").is_at_known_service(())


async def test_a_trial_goes_at_once_under_one_token_and_a_refusal_keeps_its_reason(site, service):
    code, (ana, _) = await site.table()
    secret = "s" * 40
    service.answers.append((403, {"body": f'{{"reason":"BadJwtToken","for":"{secret}"}}' + " " * 10**5}))
    refused, taken = [
        await site.post(f"/tables/{code}/push/trial", ana, **service.subscription()) for _ in range(2)
    ]
    assert refused == {"taken": False, "reason": '403 {"reason":"BadJwtToken","for":"…"}'}
    assert (taken["taken"], service.texts()[-1]) == (True, "Notifications reach this device.")
    assert ("BadJwtToken" in site.server.log(), secret in site.server.log()) == (True, False)
    assert len({each.headers["Authorization"] for each in service.posted}) == 1

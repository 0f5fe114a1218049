"""Asking for notifications, getting one, and what the page says where they cannot work.

Only the browser's own talk with its maker's push service is replaced: the test's service stands in for it.
"""

import json

import pytest
from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible, assert_tidy
from testbed.browser.visitors import CHROMIUM_FLAGS, PHONE, Visitor
from testbed.push_service import PushService
from testbed.tools import require
from testbed.waiting import wait_until

_SUBSCRIBE = (
    "if (globalThis.PushManager) PushManager.prototype.subscribe = async () => ({toJSON: () => (%s)})"
)
_SHOWN = """async () => {
    const worker = await navigator.serviceWorker.ready;
    return (await worker.getNotifications()).map(({body, data}) => [body, data]);
}"""
# Asked for its notifications while it is putting one up, Chromium can take that one for closed.
_LISTEN = """async () => {
    await navigator.serviceWorker.ready;
    window.channel = new BroadcastChannel("notifications");
    channel.onmessage = () => (window.isShown = true);
}"""
_IPHONE = "Object.defineProperty(navigator, 'standalone', {value: %s}); delete globalThis.PushManager"


@pytest.fixture(scope="module")
def whole_browser(browser):
    """The headless shell has no notifications."""
    whole = browser.browser_type.launch(executable_path=require("chromium"), args=CHROMIUM_FLAGS)
    yield whole
    whole.close()


def test_a_phone_asks_to_be_notified_and_shows_what_the_server_sends(whole_browser, new_table, start_server):
    with PushService() as service:
        server = start_server(push_services=service.origin)
        table = new_table(server=server)
        bogdan = Visitor(
            whole_browser, server, PHONE, language="ro", host="127.0.0.1", zone="Europe/Bucharest"
        )
        bogdan.context.grant_permissions(["notifications"])
        bogdan.context.add_init_script(_SUBSCRIBE % json.dumps(service.subscription()))
        page, workers = bogdan.sit(table, 1), []
        tools = bogdan.context.new_cdp_session(page)
        tools.on(
            "ServiceWorker.workerRegistrationUpdated", lambda news: workers.extend(news["registrations"])
        )
        tools.send("ServiceWorker.enable")

        bogdan.choose_from_menu("Notificări")
        notified, quiet = (bogdan.dialog.get_by_role("switch").nth(place) for place in (0, 1))
        for switch in (notified, quiet):
            bogdan.press(switch)
            expect(switch).to_be_checked()
        assert_tidy(page), assert_accessible(page)
        assert table.view(1)["preferences"]["quiet"] == {
            "start": 1320,
            "end": 480,
            "zone": "Europe/Bucharest",
        }
        bogdan.press(quiet)
        expect(quiet).not_to_be_checked()

        bogdan.open("/rules")
        table.start()
        (posted,) = wait_until(lambda: service.posted)
    push = {
        "origin": bogdan.origin,
        "registrationId": workers[0]["registrationId"],
        "data": json.dumps(posted.message),
    }
    page.evaluate(_LISTEN)
    tools.send("ServiceWorker.deliverPushMessage", push)
    wait_until(lambda: page.evaluate("window.isShown"))
    assert page.evaluate(_SHOWN) == [["E rândul tău. A început un joc.", f"t/{table.code}"]]
    assert not page.reload().from_service_worker
    assert bogdan.leave() == []


def test_a_phone_is_checked_with_a_real_notification_and_follows_a_new_address(
    whole_browser, new_table, start_server
):
    with PushService() as service:
        server = start_server(push_services=service.origin)
        table, bogdan = new_table(server=server), Visitor(whole_browser, server, PHONE, host="127.0.0.1")
        bogdan.context.grant_permissions(["notifications", "clipboard-read", "clipboard-write"])
        bogdan.context.add_init_script(_SUBSCRIBE % json.dumps(service.subscription()))
        page = bogdan.sit(table, 1)
        bogdan.choose_from_menu("Check this phone")

        def trial(name):
            bogdan.push("Try", row := page.locator(f"[data-trial={name}]"))
            return row

        bogdan.push("No", trial("sound"))
        expect(page.locator("[data-trial=sound]")).to_contain_text("silent mode")
        expect(trial("cookie")).to_contain_text("It works.")
        row, (posted,) = trial("notification"), wait_until(lambda: service.posted)
        # Playwright hears of a worker only during a call of its own.
        (worker,) = wait_until(lambda: page.title() and bogdan.context.service_workers)
        for _ in range(2):
            worker.evaluate("message => show(message)", posted.message)
        assert page.evaluate(_SHOWN) == [["Notifications reach this device.", f"t/{table.code}"]]
        bogdan.push("Yes", row)
        expect(row.get_by_role("button", name="Try")).to_be_focused()
        assert_tidy(page), assert_accessible(page)
        bogdan.push("Copy the report")
        # The reply is in the dialog, where it needs no popover to be seen.
        expect(bogdan.dialog.locator("[data-notice=toast]")).to_be_in_viewport()
        report = page.evaluate("navigator.clipboard.readText()")
        assert (
            "sound: failed\nbuzz: not tried\nscreen: not tried\ncookie: works\nnotification: works" in report
        )
        assert not [each for each in (table.code, table.tokens[1], "/phone", "Bogdan") if each in report]

        bogdan.go_back()
        bogdan.push("Notifications", bogdan.dialog)
        bogdan.press(bogdan.dialog.get_by_role("switch").first)
        expect(bogdan.dialog.get_by_role("switch").first).to_be_checked()
        bogdan.open("/rules")
        worker.evaluate("moved => renew({toJSON: () => moved})", service.subscription("/moved"))
        table.start()
        assert wait_until(lambda: service.texts("/moved"))[0].endswith("A game has started.")
    assert bogdan.leave() == []


def test_over_plain_http_the_page_says_what_it_takes(visitor, new_table):
    ana = visitor(PHONE)
    ana.sit(new_table())
    ana.choose_from_menu("Notifications")
    expect(ana.dialog).to_contain_text("only over HTTPS")
    expect(ana.dialog.get_by_role("switch").first).to_be_disabled()


def test_an_iphone_is_sent_to_the_home_screen_and_its_seat_follows(visitor, new_table):
    table, safari, home_screen = (
        new_table(),
        visitor(PHONE, host="127.0.0.1"),
        visitor(PHONE, host="127.0.0.1"),
    )
    safari.context.add_init_script(_IPHONE % "false"), home_screen.context.add_init_script(_IPHONE % "true")
    page = safari.sit(table, 1)
    safari.choose_from_menu("Notifications")
    expect(safari.dialog).to_contain_text("Add to Home Screen")
    assert_tidy(page)

    # Safari gives the Home Screen's copy its cookies, and no other storage.
    home_screen.context.add_cookies(safari.context.cookies())
    home_screen.press(home_screen.open().locator(f"a[href$='{table.code}']"))
    expect(home_screen.seat_line("Bogdan")).to_contain_text("You")

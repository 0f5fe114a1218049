"""What every other browser test relies on. Nothing here uses `expect`, which would wait by itself."""

import os
import signal
from threading import Timer

import pytest

from testbed.browser.painting import paint
from testbed.browser.visitors import Visitor


@pytest.fixture
def server(start_server):
    return start_server()


def freeze(server, seconds=0.7):
    os.kill(server.pid, signal.SIGSTOP)
    Timer(seconds, os.kill, (server.pid, signal.SIGCONT)).start()


def test_a_press_waits_for_its_command_its_lazy_part_and_its_debounced_request(visitor, new_table, server):
    table, ana = new_table(), visitor()
    page = ana.sit(table)
    freeze(server)
    ana.add_bot()
    assert ana.seat_line("Pelican").count() == 1

    ana.open_rules()
    freeze(server)
    ana.press(page.locator("a[href$=workshop]"))
    assert page.locator("[data-finding=playable]").count() == 1

    paint(ana, "gold")
    freeze(server)
    ana.press_over(page.locator('[data-spot="0,0"]'))
    assert page.locator("[data-finding=fault]").count() == 1


def test_a_request_to_another_origin_is_a_fault(browser, server):
    ana = Visitor(browser, server)
    # This page has no policy of its own that would stop the request.
    ana.page.route(
        "/bare",
        lambda route: route.fulfill(content_type="text/html", body=f'<img src="{server.url}/icon.svg">'),
    )
    ana.open("/bare")
    assert f"asked another origin for {server.url}/icon.svg" in ana.leave()


def test_a_server_that_stops_after_the_test_is_no_fault_of_a_page_that_still_asks(visitor, server):
    # Fixtures end in reverse order, so this server stops while both pages are open.
    for each in (visitor(), visitor()):
        each.open("/icon.svg")
        with each.page.expect_response("**/icon.svg?again"):
            each.page.evaluate("setInterval(() => fetch('/icon.svg?again', {cache: 'no-store'}), 5)")

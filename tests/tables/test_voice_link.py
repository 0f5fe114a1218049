"""The link to the group's call: what it may be, who may set it, and that it lasts."""

import pytest

from ostrov.tables.features.voice import Voice
from testbed.sitting import Sitting, finished, without

URL = "https://call.example/vineri?key=1#x"


@pytest.mark.parametrize(
    ("typed", "url", "host"),
    [
        (f" {URL}\n", URL, "call.example"),
        ("HTTPS://Call.Example:8443", "https://call.example:8443/", "call.example"),
        ("https://evil.example\\@call.example", "https://evil.example/@call.example", "evil.example"),
        ("https://c\u0430ll.example/", "https://xn--cll-6cd.example/", "xn--cll-6cd.example"),
    ],
)
def test_the_host_name_is_where_a_browser_would_go(typed, url, host):
    table = Sitting(start=False)
    assert table.do(0, "set_voice_link", url=typed) == ["voice_link_set"]
    link = table.state.get(Voice).link
    assert (link.url, link.host, link.by) == (url, host, 0)


def test_anything_but_one_https_address_is_refused_and_the_link_stays():
    table = Sitting(start=False)
    table.do(0, "set_voice_link", url=URL)
    for typed in (
        *("http://call.example", "javascript:alert(1)", "data:text/html,x", "call.example", "https://"),
        *("https://call.example@evil.example", "https://:x@evil.example", f"Come to {URL}", f"{URL} now"),
        *("https://call.\nexample", "https://call.example/\u202e", URL + "a" * 500, URL + "ă" * 200),
    ):
        assert table.refusal(0, "set_voice_link", url=typed) == "bad_voice_link", typed
    assert table.state.get(Voice).link.url == URL


def test_a_guest_never_sets_it_and_a_regular_only_in_the_hosts_place():
    lobby = without(Sitting(3, start=False), 0, seconds=600)
    assert lobby.refusal(1, "set_voice_link", url=URL) == "not_host"
    table = Sitting(3)
    assert table.refusal(1, "set_voice_link", url=URL) == "not_host"
    assert without(table, 0, seconds=600).do(1, "set_voice_link", url=URL) == ["voice_link_set"]


def test_it_lasts_from_game_to_game_until_it_is_taken_away():
    table = Sitting(target=3)
    table.do(0, "set_voice_link", url=URL)
    finished(table).do(0, "rematch", map="same")
    assert table.reloaded().get(Voice).link.url == URL
    assert table.do(0, "set_voice_link", url=" ") == ["voice_link_removed"]
    assert table.reloaded().get(Voice).link is None

"""The owner's page on a phone, over plain HTTP, where a browser sends the fewest of its own headers."""

from playwright.sync_api import expect

from testbed.browser.checks import assert_accessible
from testbed.browser.visitors import PHONE


def test_the_owner_gives_a_seat_back_and_deletes_a_table(visitor, new_table, start_server):
    server = start_server(owner_password="parolă lungă")
    new_table(["Ana", "Ștefan"], server=server)
    page = visitor(PHONE, language="ro", server=server).open("/owner")

    def press(name, role="button"):
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE.width
        with page.expect_navigation():
            page.get_by_role(role, name=name).last.tap()

    page.get_by_label("Parola proprietarului").fill("parolă lungă")
    press("Intră")
    press("Ana, Ștefan", "link")
    press("Fă un link")
    expect(page.get_by_role("heading")).to_have_text("Un link pentru Ștefan")
    press("Înapoi la masă", "link")
    page.get_by_text("Numește gazda").tap()
    press("Fă gazdă")
    expect(page.get_by_role("listitem").filter(has_text="Ștefan").first).to_contain_text("Gazdă")
    page.get_by_text("Serverul are o adresă nouă").tap()
    press("Fă linkuri pentru toți")
    expect(page.get_by_role("heading", level=2)).to_have_text(["Ana", "Ștefan"])
    press("Înapoi la masă", "link")
    page.get_by_text("Șterge masa").tap()
    press("Da, șterge-o")
    press("Adu-o înapoi")
    expect(page.get_by_role("link", name="Deschide masa")).to_be_visible()

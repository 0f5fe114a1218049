"""What every screen must pass: axe, and a layout in which nothing is cut off or covered."""

from functools import cache
from pathlib import Path

from testbed.browser.settling import settle
from testbed.browser.visitors import SCREENS

_HERE = Path(__file__).parent
_AXE = _HERE.parents[1] / "frontend/node_modules/axe-core/axe.min.js"
# A rule has one impact, so those that could find nothing serious are not run.
_RUN_AXE = """async () => {
    const lesser = axe._audit.rules.filter(({impact}) => impact === "minor" || impact === "moderate");
    const rules = Object.fromEntries(lesser.map(({id}) => [id, {enabled: false}]));
    return (await axe.run({rules, resultTypes: ["violations"], selectors: false})).violations;
}"""


@cache
def _script(path):
    return path.read_text()


def access_faults(page):
    """What axe finds that is serious or critical."""
    settle(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_script(_AXE)} }}")
    return [
        f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in page.evaluate(_RUN_AXE)
        for node in violation["nodes"]
    ]


def assert_accessible(page):
    faults = access_faults(page)
    assert not faults, "\n".join(faults)


def layout_faults(page):
    settle(page)
    return page.evaluate(_script(_HERE / "layout.js"))


def assert_tidy(page):
    """No page scroll, no clipped text, and no text or control over another."""
    faults = layout_faults(page)
    assert not faults, "\n".join([str(page.viewport_size), *faults])


def assert_tidy_on_every_screen(visitor):
    """The same, with the window at each of the sizes that Ostrov is made for."""
    faults = []
    for screen in SCREENS:
        visitor.resize(screen)
        faults += [f"{screen}: {fault}" for fault in layout_faults(visitor.page)]
    visitor.resize(visitor.device)
    assert not faults, "\n".join(faults)


_UNCOVERED = """(element) => {
    const {left, top, width, height} = element.getBoundingClientRect();
    const shares = [0.2, 0.5, 0.8];
    const spots = shares.flatMap((x) => shares.map((y) => [left + x * width, top + y * height]));
    return spots.every((spot) => element.contains(document.elementFromPoint(...spot)));
}"""


def assert_in_sight(*locators):
    """Each is within the window, and nothing lies over it."""
    settle(locators[0].page)
    for locator in locators:
        assert locator.evaluate(_UNCOVERED), f"{locator} is covered or out of sight"

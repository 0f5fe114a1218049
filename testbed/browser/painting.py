"""Using the workshop's tools."""

from playwright.sync_api import expect


def paint(visitor, brush, *places, fixed=None):
    page = visitor.page
    visitor.press(page.locator(f"[data-brush='{brush}']"))
    if fixed is not None:
        page.get_by_role("switch", name="keep it in place").set_checked(fixed)
    page.locator(".workshop-canvas").scroll_into_view_if_needed()
    visitor.press_over(*(page.locator(f'[data-spot="{at}"]') for at in places))


def step_to(visitor, label, value):
    stepper = visitor.page.get_by_role("group", name=label)
    steps = value - int(stepper.locator("output").inner_text())
    for _ in range(abs(steps)):
        visitor.push("More" if steps > 0 else "Fewer", stepper)
    expect(stepper.locator("output")).to_have_text(str(value))

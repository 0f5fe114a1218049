// Lists the scores, lit places and controls that a message lies over. Run in the page by test_messages.py.
() => {
  const SLACK = 1;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[data-stowed]");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent.slice(0, 40);

  const messages = all(".message, .ask, .board-tip, .messages-more");
  const needed = all("[data-points], .tv-points, .board, button, a.btn, input, select").filter(
    (element) => !element.closest(".messages, .asks, .board-world, .feed, .replay-pane"),
  );
  // The end of a page that scrolls passes under its pinned bar, and can be scrolled out again.
  const isBelowTheFold = (element, message) => {
    const bar = message.closest(".lobby-start, .result-actions");
    return bar && !bar.contains(element) && element.getBoundingClientRect().top > innerHeight / 2;
  };

  const faults = messages.length ? [] : ["there is no message"];
  for (const message of messages) {
    const box = message.getBoundingClientRect();
    if (box.top < 0 || box.left < 0 || box.right > innerWidth || box.bottom > innerHeight)
      faults.push(`“${nameOf(message)}” is out of sight`);
    for (const element of needed)
      if (meet(box, element.getBoundingClientRect()) && !isBelowTheFold(element, message))
        faults.push(`“${nameOf(message)}” covers <${nameOf(element)}>`);
  }
  for (const score of document.querySelectorAll("[data-points], .tv-points"))
    if (!isShown(score)) faults.push("a score is hidden");
  return faults;
}

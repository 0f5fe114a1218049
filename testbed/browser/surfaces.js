// Lists what is wrong with the things that layout.js does not read: the board, signs, marks and panels. Run by tour.py.
() => {
  const SLACK = 2;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".sr-only, .sprite") &&
    getComputedStyle(element).clipPath !== "inset(50%)";
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element) => `<${element.getAttribute("aria-label") ?? (element.classList[0] || `${element.parentElement.classList[0]} ${element.localName}`)}>`;
  const boxOf = (element) => element.getBoundingClientRect();
  const meet = (a, b, slack = SLACK) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const isApart = (a, b) => !a.contains(b) && !b.contains(a);

  for (const element of all(":is(div, section, main, ol, ul):not(.board *)")) {
    const { overflowX, overflowY } = getComputedStyle(element);
    // Nobody knows to scroll sideways, so what is past the edge reads as cut off.
    if (/auto|scroll/.test(overflowX) && element.scrollWidth > element.clientWidth + SLACK)
      faults.add(`${nameOf(element)} scrolls sideways`);
    if (element.matches("ol, ul") && overflowY === "hidden" && element.scrollHeight > element.clientHeight + SLACK)
      faults.add(`${nameOf(element)} is cropped`);
  }

  for (const mark of all("i:not(.board *), table")) {
    const [box, frame] = [mark, mark.closest("button, .dialog, .panel") ?? document.body].map(boxOf);
    const hangs = mark.closest(".player-badges, [data-floats]");
    if (!hangs && (box.left < frame.left - SLACK || box.right > frame.right + SLACK))
      faults.add(`${nameOf(mark)} runs out of its frame`);
  }

  const covers = all(":is(.game, .tv, .replay-board) :is(.module-chip, .message, .deal, .player-chip, .dock, .game-sheet)");
  for (const needed of all(".board, .player-badges .picture"))
    for (const cover of covers)
      if (isApart(needed, cover) && meet(boxOf(needed), boxOf(cover), 1)) faults.add(`${nameOf(cover)} covers ${nameOf(needed)}`);

  // A chip's rows have backgrounds of their own, which would hide the tails of a name's letters.
  for (const name of all(".chip-name"))
    for (const other of [...name.parentElement.querySelectorAll(".player-figures > *, .player-badges > *")].filter(isShown))
      if (meet(boxOf(name), boxOf(other), 0.5)) faults.add(`${nameOf(other.parentElement)} clips a name`);
  for (const chip of all(".player-chip")) {
    const bottom = Math.max(...[...chip.querySelectorAll(".player-figures > *")].map((each) => boxOf(each).bottom));
    if (bottom > boxOf(chip).bottom - 3) faults.add("a chip's figures run out of it");
  }

  const [board] = all(".game:not([data-open]) .board").map(boxOf);
  if (board && Math.min(board.width, board.height) < (Math.min(innerWidth, innerHeight) * 2) / 3)
    faults.add(`the board has only ${board.width} by ${board.height}`);
  for (const field of all("input:not([type=range], [type=file]), select"))
    if (parseFloat(getComputedStyle(field).fontSize) < 16) faults.add(`Safari on iOS would zoom into ${nameOf(field)}`);
  return [...faults];
}

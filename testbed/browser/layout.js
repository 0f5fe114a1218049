// Lists what is wrong with the page's layout. Run in the page by checks.py.
() => {
  const SLACK = 2;
  // These are meant to lie over the page, so they are compared only with their own contents.
  const FLOATING = "[data-floats]";
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();

  // Each ancestor is asked about once for every text in it.
  const once = (ask, known = new Map()) => (element) => known.get(element) ?? known.set(element, ask(element)).get(element);
  const lineage = once((element) => (element ? [element, ...lineage(element.parentElement)] : []));
  const styleOf = once((element) => {
    const { clipPath, position, overflowX, overflowY } = getComputedStyle(element);
    return { clipPath, position, overflowX, overflowY };
  });
  const frameOf = once((element) => element.getBoundingClientRect());
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest("svg, select, [data-abridged], [data-abridged] *") &&
    !lineage(element).some((each) => styleOf(each).clipPath === "inset(50%)");
  const layerOf = (element) =>
    lineage(element).find((each) => each.matches(FLOATING) || /fixed|sticky/.test(styleOf(each).position));

  /** The part of a box that can be seen now. What is cut off and cannot be scrolled to is a fault. */
  function visiblePart(element, { left, right, top, bottom }, name) {
    const box = { left, right, top, bottom };
    const scrolls = {};
    for (const parent of lineage(element)) {
      const style = styleOf(parent);
      const frame = frameOf(parent);
      for (const [overflow, from, to] of [["overflowX", "left", "right"], ["overflowY", "top", "bottom"]]) {
        if (style[overflow] === "visible") continue;
        scrolls[overflow] ||= /auto|scroll/.test(style[overflow]);
        const cut = box[from] < frame[from] - SLACK || box[to] > frame[to] + SLACK;
        if (cut && !scrolls[overflow]) faults.add(`${name} is clipped by .${parent.className || parent.id}`);
        box[from] = Math.max(box[from], frame[from]);
        box[to] = Math.min(box[to], frame[to]);
      }
      // What is fixed to the window is not cut by what holds it, such as a reply over a dialog.
      if (style.position === "fixed") break;
    }
    return box;
  }

  const items = [];
  const add = (element, box, name) =>
    items.push({ element, name, layer: layerOf(element), box: visiblePart(element, box, name) });

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.data.trim() || !isShown(text.parentElement)) continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const letters = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      const name = `“${text.data.trim().slice(0, 30)}”`;
      add(text.parentElement, letters, name);
      const button = text.parentElement.closest("button, .btn")?.getBoundingClientRect();
      const inFlow = lineage(text.parentElement).slice(0, 3).every((each) => styleOf(each).position !== "absolute");
      if (button && inFlow && (left < button.left - SLACK || right > button.right + SLACK)) faults.add(`${name} spills out of its button`);
    }
  }
  for (const control of root.querySelectorAll("button, input, a.btn")) {
    const name = `<${control.getAttribute("aria-label") ?? (control.textContent.trim().slice(0, 30) || control.className)}>`;
    if (isShown(control)) add(control, control.getBoundingClientRect(), name);
  }
  // Icons are smaller, and pictures that are taken out of the flow are backdrops.
  for (const picture of root.querySelectorAll("svg:not(.board *, .sprite *)")) {
    const box = picture.getBoundingClientRect();
    const isLarge = Math.min(box.width, box.height) > 90 && getComputedStyle(picture).position === "static";
    if (isLarge && isShown(picture.parentElement)) add(picture, box, `the picture .${picture.classList[0]}`);
  }

  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK;
  items.forEach((a, index) => {
    for (const b of items.slice(index + 1)) {
      if (a.layer !== b.layer || !shared(a.box, b.box, "left", "right") || !shared(a.box, b.box, "top", "bottom")) continue;
      if (!a.element.contains(b.element) && !b.element.contains(a.element)) faults.add(`${a.name} overlaps ${b.name}`);
    }
  });

  for (const [key] of root.innerText.matchAll(/^[a-z]+(\.\w+)+$/gm)) faults.add(`${key} has no words`);

  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight + 1) faults.add("the page scrolls");
  return [...faults];
}

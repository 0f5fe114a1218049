/**
 * A browser makes no click of a tap while another finger is on the screen. Cards are tapped quickly, with two
 * thumbs, so each such tap on one is made a click here.
 */

let overlapped = false;

export const overlappingTaps = {
  onTouchStartCapture(press: TouchEvent) {
    overlapped = press.touches.length > 1;
  },
  onTouchEndCapture(lift: TouchEvent) {
    const card = (lift.target as Element).closest<HTMLElement>("[data-repeatable] button");
    if (!overlapped || !card) return;
    if (lift.cancelable) lift.preventDefault();
    for (const { target, clientX, clientY } of lift.changedTouches) {
      if (target === lift.target && card.contains(document.elementFromPoint(clientX, clientY))) card.click();
    }
  },
};

import { viewport } from "../../platform/browser/viewport";
import { MessageArea } from "../../ui";

/** The message area between games: under a wide page, or in the bar that is pinned to the foot of a narrow one. */
export function PageMessages({ place }: { place: "page" | "bar" }) {
  const wide = viewport.value.width >= 1100;
  return wide === (place === "page") ? <MessageArea room={wide ? 2 : 1} /> : null;
}

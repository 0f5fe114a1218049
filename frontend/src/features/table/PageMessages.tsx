import { viewport } from "../../platform/browser/viewport";
import { MessageArea, Questions } from "../../ui";

/** Messages and questions between games: under a wide page, or in the bar that is pinned to the foot of a narrow one. */
export function PageMessages({ place }: { place: "page" | "bar" }) {
  const wide = viewport.value.width >= 1100;
  if (wide !== (place === "page")) return null;
  return (
    <>
      <MessageArea room={wide ? 2 : 1} />
      <Questions />
    </>
  );
}

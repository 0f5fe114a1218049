import { Avatar } from "../../ui";
import type { Bubble } from "./bubbles";
import "./say.css";

/** A line in full, however long. */
export function Quote({ who, bird, text }: Pick<Bubble, "who" | "bird" | "text">) {
  return (
    <p class="say-quote">
      <Avatar colour={who.colour} bird={bird} size={28} />
      <span>
        <b>{who.name}</b> <bdi>{text}</bdi>
      </span>
    </p>
  );
}

import type { TableView } from "../../platform/net";
import { Avatar, birdOf } from "../../ui";
import { heardRemark } from "./remark";
import { fetchVoices } from "./voices";
import "./last-word.css";

/** What a bird said of the game's end. Its bubble passes unread for whoever goes straight to the result. */
export function LastWord({ view }: { view: TableView }) {
  if (view.remark?.occasion !== "won" && view.remark?.occasion !== "lost") return null;
  void fetchVoices();
  const said = heardRemark(view);
  if (!said) return null;
  const { who, text, mood } = said;
  return (
    <p class="last-word">
      <Avatar colour={who.colour} bird={birdOf(who)} mood={mood} size={32} />
      <span class="sr-only">{who.name}: </span>
      <bdi>{text}</bdi>
    </p>
  );
}

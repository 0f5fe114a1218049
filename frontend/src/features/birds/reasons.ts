import { chatter } from "../../platform/browser/preferences";
import type { TableView } from "../../platform/net";
import { hasWords, t } from "../../platform/words";
import { birdOf } from "../../ui";
import { isSilenced } from "../log/silence";
import { fetchVoices, hasVoices } from "./voices";

/** Why the bot in this seat declined a person's offer: in its own voice, or plainly where that is off or would repeat itself. */
export function refusalOf(
  view: Pick<TableView, "excuses" | "seats">,
  offer: number,
  seat: number,
): string | undefined {
  const excuse = view.excuses.find((each) => each.offer === offer && each.seat === seat);
  const who = view.seats[seat];
  if (!excuse || !who) return undefined;
  void fetchVoices();
  if (!hasVoices.value) return undefined;
  const voice = chatter.value && !isSilenced(who.name) && birdOf(who);
  const own = `birds.${voice}.${excuse.ground}.${excuse.times}`;
  return t(voice && hasWords(own) ? own : `birds.plain.${excuse.ground}.0`);
}

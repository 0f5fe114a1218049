import { chatter } from "../../platform/browser/preferences";
import type { TableView } from "../../platform/net";
import { hasWords, t } from "../../platform/words";
import { birdOf } from "../../ui";
import { isSilenced } from "../log/silence";
import { fetchVoices, hasVoices } from "./voices";

interface Reason {
  text: string;
  /** The bird says it. Otherwise it is the page's caption for the refusal. */
  spoken: boolean;
}

/** Why the bot in this seat declined a person's offer. A bird that is muted, or would repeat itself, keeps quiet. */
export function refusalOf(
  view: Pick<TableView, "excuses" | "seats">,
  offer: number,
  seat: number,
): Reason | undefined {
  const excuse = view.excuses.find((each) => each.offer === offer && each.seat === seat);
  const who = view.seats[seat];
  if (!excuse || !who) return undefined;
  void fetchVoices();
  if (!hasVoices.value) return undefined;
  const voice = chatter.value && !isSilenced(who.name) && birdOf(who);
  const own = `birds.${voice}.${excuse.ground}.${excuse.times}`;
  const spoken = !!voice && hasWords(own);
  return { text: t(spoken ? own : `birds.caption.${excuse.ground}`), spoken };
}

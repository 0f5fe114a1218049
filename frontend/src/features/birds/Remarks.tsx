import { useEffect, useState } from "preact/hooks";
import { chatter } from "../../platform/browser/preferences";
import { onUpdate, type Schemas, view } from "../../platform/net";
import { t } from "../../platform/words";
import { birdOf } from "../../ui";
import { isSilenced } from "../log/silence";
import { nameOf, seatOf } from "../table/people";
import { showBubble } from "../talk/bubbles";
import { fetchVoices, hasVoices } from "./voices";

type Remark = Schemas["Remark"];

const CROSS: readonly Remark["occasion"][] = ["robbed", "monopoly", "discarded", "award_lost"];

/** Shows each new remark as a bubble, and reads it to the screen reader. A reload repeats none. */
export function Remarks() {
  const [heard, setHeard] = useState("");
  async function say(remark: Remark): Promise<void> {
    await fetchVoices();
    const now = view.peek();
    const who = now && seatOf(now, remark.player);
    if (!who || now.remark !== remark || !hasVoices.peek() || isSilenced(who.name)) return;
    const text = t(`birds.${birdOf(who)}.${remark.occasion}.${remark.line}`, {
      name: nameOf(now, remark.about),
    });
    showBubble(who, text, CROSS.includes(remark.occasion) ? "cross" : "pleased");
    setHeard(`${who.name}: ${text}`);
  }
  useEffect(
    () =>
      onUpdate(({ view: { remark }, before }) => {
        if (remark && remark !== before.remark && chatter.peek()) void say(remark);
      }),
    [],
  );
  return (
    <p class="sr-only" aria-live="polite" data-testid="remark">
      {heard}
    </p>
  );
}

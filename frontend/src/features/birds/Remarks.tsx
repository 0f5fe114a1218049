import { useEffect, useState } from "preact/hooks";
import { chatter } from "../../platform/browser/preferences";
import { onUpdate, type Schemas, view } from "../../platform/net";
import { showBubble } from "../talk/bubbles";
import { heardRemark } from "./remark";
import { fetchVoices } from "./voices";

/** Shows each new remark as a bubble, and reads it to the screen reader. A reload repeats none. */
export function Remarks() {
  const [heard, setHeard] = useState("");
  async function say(remark: Schemas["Remark"]): Promise<void> {
    await fetchVoices();
    const now = view.peek();
    const said = now?.remark === remark && heardRemark(now);
    if (!said) return;
    showBubble(said.who, said.text, said.mood);
    setHeard(`${said.who.name}: ${said.text}`);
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

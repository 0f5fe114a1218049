import { isHost, send, view } from "../../platform/net";
import { t } from "../../platform/words";
import { confirm } from "../../ui";

/** Asks before a reshuffle, or a change of the rules, throws away a map that was laid by hand. */
export async function agreesToLoseMap(change?: { map?: unknown; layout?: unknown }): Promise<boolean> {
  const table = view.peek();
  if (!table?.setup.laid) return true;
  const { map, layout } = { ...table.rules, ...change };
  if (change && map === table.rules.map && layout === table.rules.layout) return true;
  return confirm({
    title: t("laying.lose.title"),
    text: t("laying.lose.text"),
    action: t("laying.lose.action"),
    stands: () => view.value?.status === "lobby" && view.value.setup.laid && isHost.value,
  });
}

export async function reshuffle(): Promise<void> {
  if (await agreesToLoseMap()) send({ type: "reshuffle" });
}

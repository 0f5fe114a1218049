import { useEffect } from "preact/hooks";
import { isFullHost, log, send, seq } from "../../platform/net";
import { t } from "../../platform/words";
import { isEndNews, readResult } from "../table/between";
import type { AtTable } from "../table/features";
import { Action } from "../table/Menu";
import { Notice } from "../table/Notice";
import { agreesAtTable } from "../table/partings";

/** The host's way back to the lobby, with a seat in the game or without. */
export function SetAside({ view }: AtTable) {
  if (view.status !== "playing" || !isFullHost.value || view.practice === "guided") return null;
  async function setAside() {
    if (await agreesAtTable("setAside", view, {}, () => isFullHost.value))
      send({ type: "set_aside", seen: seq.peek() });
  }
  return <Action name="setAside" icon="ui-block" act={setAside} />;
}

/** Tells the others, once, why their game has become a lobby. */
export function WasSetAside({ view }: AtTable) {
  const events =
    view.status === "lobby" && view.me.player !== null ? log.value.flatMap((entry) => entry.events) : [];
  const who = events.flatMap((event) =>
    event.type === "set_aside" && event.game === view.game ? event.who : [],
  )[0];
  const isDue = !!who && who.id !== view.me.player && isEndNews(view);
  useEffect(() => void (isDue && readResult(view)), [isDue]);
  if (!isDue) return null;
  return <Notice name="set-aside" text={t("table.setAside", { name: who.name })} dismissable />;
}

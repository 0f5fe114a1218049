import type { GameView } from "../../platform/net";
import { send } from "../../platform/net";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import type { AtTable, Feature } from "../table/features";
import { Action } from "../table/Menu";
import { Notice } from "../table/Notice";
import { isPlaying, nameOf } from "../table/people";

function Pause({ view }: AtTable) {
  if (!isPlaying(view)) return null;
  const type = view.paused === null ? "pause" : "resume";
  return (
    <Action gold name={type} icon={type === "pause" ? "ui-pause" : "ui-play"} act={() => send({ type })} />
  );
}

function Paused({ view }: { view: GameView }) {
  if (view.paused === null) return null;
  return (
    <Notice name="paused" text={t("table.paused", { name: nameOf(view, view.paused) })}>
      {view.me.seat !== null && (
        <Button kind="sea" icon="ui-play" small onClick={() => send({ type: "resume" })}>
          {t("table.resume")}
        </Button>
      )}
    </Notice>
  );
}

export default {
  MenuFirst: Pause,
  Notices: ({ view }) => view.status === "playing" && <Paused view={view} />,
} satisfies Feature;

import { useEffect } from "preact/hooks";
import { overDialogs } from "../../ui/Dialog";
import { type AtTable, always, type Feature, later } from "../table/features";
import { hearTalk } from "./bubbles";
import { Chat } from "./Chat";
import { speaking } from "./Phrases";
import { TalkOverDialog } from "./TalkLane";

const SaySheet = later(() => import("./SaySheet").then((module) => module.SaySheet));

function Talk({ view }: AtTable) {
  useEffect(hearTalk, []);
  useEffect(() => {
    overDialogs.value = <TalkOverDialog />;
    return () => {
      overDialogs.value = null;
    };
  }, []);
  return speaking.value && <SaySheet view={view} />;
}

export default {
  Notices: Talk,
  sheets: {
    chat: {
      stands: always,
      body: () => (
        <div class="menu-chat">
          <Chat />
        </div>
      ),
    },
  },
} satisfies Feature;

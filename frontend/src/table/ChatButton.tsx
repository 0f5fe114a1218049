import { useEffect } from "preact/hooks";
import { unreadCount } from "../game/log/bookmarks";
import { isHeard } from "../game/log/silence";
import { t } from "../i18n";
import { onUpdate, type Update } from "../net";
import { Button, post } from "../ui";
import { opens, sheet } from "./sheet";

function showChat({ events, view }: Update): void {
  if (sheet.value === "chat") return;
  for (const event of events.filter(isHeard))
    if (event.type === "chat" && event.who.id !== view.me.player)
      post({ name: "chat", kind: "note", text: `${event.who.name}: ${event.text}` });
}

/** The way into the chat between games. A line that comes while it is shut is shown and counted. */
export function ChatButton() {
  useEffect(() => onUpdate(showChat), []);
  return (
    <Button kind="ghost" icon="ui-chat" small data-testid="open-chat" onClick={opens("chat")}>
      {t("sheets.title.chat")}
      {unreadCount.value > 0 && <span class="badge gold">{unreadCount.value}</span>}
    </Button>
  );
}

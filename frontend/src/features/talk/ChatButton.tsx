import { useEffect } from "preact/hooks";
import { onUpdate, type Update } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, post } from "../../ui";
import { unreadCount } from "../log/bookmarks";
import { isHeard } from "../log/silence";
import { isSpoken, wordsOf } from "../log/spoken";
import { opens, sheet } from "../table/sheet";
import "../game/parts.css";

/** A longer line is read in the chat. Its notice would stay for as long as it takes to read. */
const MOST_LETTERS = 120;

function beginningOf(text: string): string {
  const letters = [...text];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS).join("")}…` : text;
}

function showChat({ events, view }: Update): void {
  if (sheet.value === "chat") return;
  for (const event of events.filter(isHeard).filter(isSpoken))
    if (event.who.id !== view.me.player)
      post({ name: "chat", kind: "note", text: () => beginningOf(`${event.who.name}: ${wordsOf(event)}`) });
}

/** The way into the chat between games. A line that comes while it is shut is shown and counted. */
export function ChatButton() {
  useEffect(() => onUpdate(showChat), []);
  return (
    <Button
      kind="bare"
      class="chat-button"
      icon="ui-chat"
      small
      data-testid="open-chat"
      onClick={opens("chat")}
    >
      <span class="sr-only">{t("sheets.title.chat")}</span>
      {unreadCount.value > 0 && (
        <span class="unread" data-floats>
          {unreadCount.value}
        </span>
      )}
    </Button>
  );
}

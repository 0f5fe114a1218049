import { useState } from "preact/hooks";
import { send } from "../../platform/net";
import { t } from "../../platform/words";
import { IconButton } from "../../ui";

export function ChatField({ focused, onSaid }: { focused?: boolean; onSaid?: () => void }) {
  const [text, setText] = useState("");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (await send({ type: "chat", text })) onSaid?.();
    // A line that did not go through comes back to be sent again.
    else setText((typed) => typed || text);
  };
  return (
    <form class="chat-field" onSubmit={submit}>
      <input
        value={text}
        placeholder={t("chat.say")}
        aria-label={t("chat.say")}
        aria-keyshortcuts="C"
        autocomplete="off"
        enterkeyhint="send"
        autofocus={focused}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <IconButton type="submit" icon="ui-next" label={t("chat.send")} />
    </form>
  );
}

import { useState } from "preact/hooks";
import { send, view } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, IconButton } from "../../ui";
import type { Seated } from "../game/model";
import { Feed } from "../log/Feed";
import { REACTIONS } from "../log/reactions";

function Reactions({ onDone }: { onDone: () => void }) {
  return (
    <fieldset class="reactions" aria-label={t("chat.reactions")}>
      {(Object.keys(REACTIONS) as (keyof typeof REACTIONS)[]).map((reaction) => (
        <button
          type="button"
          key={reaction}
          aria-label={t(`chat.reaction.${reaction}`)}
          data-reaction={reaction}
          onClick={() => send({ type: "react", reaction }).then(onDone)}
        >
          {REACTIONS[reaction]}
        </button>
      ))}
    </fieldset>
  );
}

function ChatForm() {
  const [text, setText] = useState("");
  const [reacting, setReacting] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    // A line that did not go through comes back to be sent again.
    if (!(await send({ type: "chat", text }))) setText((typed) => typed || text);
  };
  return (
    <form class="chat-form" data-reacting={reacting} onSubmit={submit}>
      <Reactions onDone={() => setReacting(false)} />
      <div class="chat-field">
        <input
          value={text}
          placeholder={t("chat.say")}
          aria-label={t("chat.say")}
          aria-keyshortcuts="C"
          autocomplete="off"
          enterkeyhint="send"
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button
          kind="bare"
          class="square chat-react"
          aria-label={t("chat.reactions")}
          aria-expanded={reacting}
          onClick={() => setReacting(!reacting)}
        >
          {REACTIONS.thumbs_up}
        </Button>
        <IconButton type="submit" icon="ui-next" label={t("chat.send")} />
      </div>
    </form>
  );
}

/** The table's chat, filling its parent. Given the game's seats, the moves run through it too. */
export function Chat({ seats }: { seats?: readonly Seated[] }) {
  const me = view.value?.me.player ?? null;
  return (
    <div class="chat">
      <Feed seats={seats} me={me} />
      {me !== null && <ChatForm />}
    </div>
  );
}

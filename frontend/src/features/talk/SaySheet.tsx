import { useState } from "preact/hooks";
import { RESOURCES } from "../../art";
import { log, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, Dialog } from "../../ui";
import { silence } from "../log/silence";
import { type Phrase, REACTIONS, type Reaction } from "../log/spoken";
import { askAllFeatures } from "../table/features";
import { ChatField } from "./ChatField";
import { phrasesFor } from "./moment";
import { PhraseButton, sayPhrase, speaking } from "./Phrases";
import { Quote } from "./Quote";
import "./say.css";

const IN_PLAY: Phrase[] = [
  "yes",
  "no",
  "thanks",
  "sorry",
  "well_done",
  "ha_ha",
  "oh_no",
  "lucky",
  "why_me",
  "not_me",
  "revenge",
  "one_moment",
  "your_turn",
  "anyone",
  "please",
  "give_two",
  "add_more",
  "too_dear",
  "deal",
  "no_thanks",
  ...RESOURCES.map((each) => `need_${each}` as const),
  ...RESOURCES.map((each) => `have_${each}` as const),
];
const BETWEEN_GAMES: Phrase[] = [
  "yes",
  "no",
  "thanks",
  "ha_ha",
  "hello",
  "good_luck",
  "one_moment",
  "well_played",
  "one_more",
];

function close(): void {
  speaking.value = null;
}

/** Every way to say something. It lies over whatever is open, which is there again once the line is sent. */
export function SaySheet({ view }: { view: TableView }) {
  const { to, typing } = speaking.value ?? {};
  // They keep their places while it is open, whatever happens in the game.
  const [phrases] = useState(() => [
    ...new Set([...phrasesFor(view, log.peek()), ...(view.status === "playing" ? IN_PLAY : BETWEEN_GAMES)]),
  ]);
  const other = to?.who.id !== view.me.player && to;
  return (
    <Dialog title={t(other ? "chat.reply" : "chat.speak")} onClose={close}>
      <div class="form say-sheet" data-testid="say-sheet">
        {to && <Quote {...to} />}
        {other && (
          <div class="say-actions">
            <Button
              small
              icon="ui-mute"
              data-action="mute-talk"
              onClick={() => {
                silence(other.who.name, true);
                close();
              }}
            >
              {t("chat.hide")}
            </Button>
            {askAllFeatures(
              ({ OnTalk }) => OnTalk && other.said && <OnTalk view={view} said={other.said} onDone={close} />,
            )}
          </div>
        )}
        <ChatField focused={typing} onSaid={close} />
        <fieldset class="reactions" aria-label={t("chat.reactions")}>
          {(Object.keys(REACTIONS) as Reaction[]).map((reaction) => (
            <button
              type="button"
              key={reaction}
              aria-label={t(`chat.reaction.${reaction}`)}
              data-reaction={reaction}
              onClick={() => sayPhrase(reaction).then((taken) => taken && close())}
            >
              {REACTIONS[reaction]}
            </button>
          ))}
        </fieldset>
        <fieldset class="say-phrases" aria-label={t("chat.phrases")}>
          {phrases.map((name) => (
            <PhraseButton key={name} name={name} onSaid={close} />
          ))}
        </fieldset>
      </div>
    </Dialog>
  );
}

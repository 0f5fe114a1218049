import { computed } from "@preact/signals";
import { Icon } from "../../art";
import { fleeting } from "../../platform/causes";
import { log, send, view } from "../../platform/net";
import { t } from "../../platform/words";
import { IconButton } from "../../ui";
import { SteadyButton } from "../../ui/SteadyButton";
import { cardOf, type Phrase, REACTIONS, type Reaction, wordPhrase } from "../log/spoken";
import type { Bubble } from "./bubbles";
import { phrasesFor } from "./moment";
import "./talk.css";

/** The sheet for saying something is open: in answer to a line, or with the keyboard up. */
export const speaking = fleeting<{ to?: Pick<Bubble, "who" | "text" | "said">; typing?: boolean } | null>(
  null,
);

const MOST_IN_A_ROW = 4;
/** A second tap on the same phrase within this time is a slip. */
const REPEAT_MS = 2000;

let last = { name: "", at: -Infinity };

export async function sayPhrase(name: Phrase | Reaction): Promise<boolean> {
  if (name === last.name && performance.now() < last.at + REPEAT_MS) return true;
  last = { name, at: performance.now() };
  const taken = await send(
    name in REACTIONS
      ? { type: "react", reaction: name as Reaction }
      : { type: "say", phrase: name as Phrase },
  );
  if (!taken) last.name = "";
  return taken;
}

// As one string, so that a move which leaves them as they were draws nothing.
const suited = computed(() =>
  (view.value ? phrasesFor(view.value, log.value) : []).slice(0, MOST_IN_A_ROW).join(),
);
const mayTalk = computed(() => (view.value?.me.player ?? null) !== null);

export function PhraseButton({ name, onSaid }: { name: Phrase; onSaid?: () => void }) {
  const card = cardOf(name);
  return (
    <SteadyButton
      class="phrase"
      meaning={name}
      data-phrase={name}
      aria-label={wordPhrase(name)}
      onPress={() => sayPhrase(name).then((taken) => taken && onSaid?.())}
    >
      {wordPhrase(name, false)}
      {card && <Icon name={`res-${card}`} size={20} />}
    </SteadyButton>
  );
}

/** Opens every phrase, and with `typing` the keyboard too. */
export function SayButton({ typing }: { typing?: boolean }) {
  if (!mayTalk.value) return null;
  return (
    <IconButton
      class="say-button"
      icon={typing ? "ui-edit" : "ui-chat"}
      label={t(typing ? "chat.write" : "chat.allPhrases")}
      data-action="say"
      onClick={() => {
        speaking.value = { typing };
      }}
    />
  );
}

/** As many phrases as fit one row, the likeliest first, and the pencil. Without `names`, they suit the moment. */
export function Phrases({ names, besideField }: { names?: readonly Phrase[]; besideField?: boolean }) {
  if (!mayTalk.value) return null;
  return (
    <fieldset class="phrases" aria-label={t("chat.phrases")}>
      <div class="phrase-row" data-abridged>
        {(names ?? (suited.value.split(",") as Phrase[])).map((name, index) => (
          <PhraseButton key={index} name={name} />
        ))}
      </div>
      <SayButton typing={!besideField} />
    </fieldset>
  );
}

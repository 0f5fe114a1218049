import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../../art";
import { stored } from "../../../platform/browser/storage";
import { code, connection, type GameView, log, type Received, sent } from "../../../platform/net";
import { outbox } from "../../../platform/net/session";
import { t } from "../../../platform/words";
import { Button } from "../../../ui";
import { pointedAt } from "../../game/state";
import { placesOf, wordMove } from "../../hints/HintButton";
import { dueNote, hasAMove, standing } from "./lessons";

const RETRY_MS = 300;

/** The notes that were read at one table, so that the game can be left and taken up again. */
const progress = stored("guide", { table: "", told: [] as string[] });

/** It is asked anew for each position, so the learner may do otherwise. */
function useSuggestion(view: GameView): Received<"hint"> | null {
  const [suggestion, setSuggestion] = useState<{ legal: unknown; hint: Received<"hint"> } | null>(null);
  const wanted = hasAMove(view) && view.legal.length > 0 && connection.value === "online";
  useEffect(() => {
    let isCurrent = wanted;
    async function ask() {
      const reply = isCurrent ? await outbox.post({ type: "hint" }, true) : null;
      if (reply?.type === "hint") setSuggestion({ legal: view.legal, hint: reply });
      else if (reply?.type === "refused") setTimeout(ask, RETRY_MS);
    }
    void ask();
    return () => {
      isCurrent = false;
    };
  }, [view.legal, view.offers, wanted]);
  return suggestion?.legal === view.legal ? suggestion.hint : null;
}

export function Coach({ view }: { view: GameView }) {
  const told = progress.value.table === code.value ? progress.value.told : [];
  const note = dueNote(view, log.value, told);
  const { move, lesson } = useSuggestion(view) ?? {};
  const next = () => {
    if (note) progress.value = { table: code.peek(), told: [...told, note] };
  };
  // Somebody who plays on has read enough of it.
  useEffect(() => void (sent.value && next()), [sent.value]);
  useEffect(() => {
    pointedAt.value = move && !note ? placesOf(move) : [];
    return () => {
      pointedAt.value = [];
    };
  }, [move, note]);
  if (view.winners.length > 0) return <p class="coach panel">{t(`guide.${standing(view)}`)}</p>;
  const values = { target: view.rules.target, builder: view.seats[1]?.name, idler: view.seats[2]?.name };
  return (
    <section
      class="coach panel"
      data-testid="coach"
      data-note={note}
      data-suggests={move && JSON.stringify(move)}
      aria-label={t("guide.name")}
    >
      <Icon name="ui-hint" size={22} />
      <p aria-live="polite">
        {note && t(`guide.note.${note}`, values)}
        {!note && t(lesson ? `guide.move.${lesson}` : `guide.${standing(view)}`, values)}{" "}
        {!note && move && <b>{wordMove(view, move)}</b>}
      </p>
      {note && (
        <Button kind="sea" small data-action="next-note" aria-keyshortcuts="N" onClick={next}>
          {t("guide.next")}
        </Button>
      )}
    </section>
  );
}

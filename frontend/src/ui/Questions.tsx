import { signal } from "@preact/signals";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dueQuestions, type Message } from "../platform/messages";
import { t } from "../platform/words";
import { IconButton } from "./Button";
import { classes } from "./classes";

/** Past so many letters, the text runs on from the title. */
const LONG = 64;

/** The places that are drawn. The last is uppermost, and only that one can be seen and answered. */
const places = signal<string[]>([]);

function Words({ title, text = "" }: Pick<Message, "title" | "text">) {
  const ref = useRef<HTMLParagraphElement>(null);
  const [cut, setCut] = useState(false);
  const [whole, setWhole] = useState(false);
  useLayoutEffect(() => {
    const words = ref.current as HTMLElement;
    const sizes = new ResizeObserver(() => setCut(words.scrollHeight > words.clientHeight + 2));
    sizes.observe(words);
    return () => sizes.disconnect();
  }, [text]);
  return (
    <div class="ask-words" data-abridged={cut || whole || undefined}>
      <p ref={ref} class={classes(text.length > LONG && "long", whole && "whole")}>
        {title && <b class="serif">{title} </b>}
        {text}
      </p>
      {(cut || whole) && (
        <button
          type="button"
          aria-label={t("common.readAll")}
          aria-expanded={whole}
          onClick={() => setWhole(!whole)}
        />
      )}
    </div>
  );
}

/**
 * A screen's place for what the table asks of the player, and for what they have agreed to. No notice can take it.
 * A dialog covers the screen, so it has a place of its own for the questions.
 */
export function Questions({ inDialog = false }) {
  const place = useId();
  useLayoutEffect(() => {
    places.value = inDialog ? [...places.peek(), place] : [place, ...places.peek()];
    return () => {
      places.value = places.peek().filter((each) => each !== place);
    };
  }, []);
  const due = dueQuestions.value.filter(({ kind }) => !inDialog || kind === "question");
  const ids = due.map(({ id, kind }) => id + kind).join();
  // Any change leads back to the first, so a question never waits behind what the player has turned to.
  const [turned, turn] = useState({ ids, to: 0 });
  const at = turned.ids === ids ? turned.to : 0;
  const shown = due[at];
  // The covered one keeps its room, so that nothing moves.
  const covered = places.value.at(-1) !== place && shown?.kind === "question";
  return (
    <div class="asks" aria-live="polite" inert={covered}>
      {shown && (
        <div class="ask" data-message={shown.kind} data-notice={covered ? undefined : shown.name}>
          {due.length > 1 && (
            <button
              type="button"
              class="asks-next"
              aria-label={`${at + 1}/${due.length} ${t("common.nextQuestion")}`}
              onClick={() => turn({ ids, to: (at + 1) % due.length })}
            >
              {at + 1}/{due.length}
              <span aria-hidden="true">›</span>
            </button>
          )}
          <Words key={`words ${shown.id}`} title={shown.title} text={shown.text} />
          <div key={shown.id} class="ask-actions">
            {shown.actions}
            {shown.onClose && (
              <IconButton icon="ui-close" label={t("common.close")} onClick={shown.onClose} />
            )}
          </div>
        </div>
      )}
    </div>
  );
}

import { Icon } from "../../art";
import { t } from "../../i18n";
import { view } from "../../net";
import { classes } from "../../ui";
import type { Seated } from "../model";
import { LineWords, LogLine } from "./LogLine";
import { linesOf } from "./lines";
import { isDeclined, type Talk } from "./talks";

function endOf(talk: Talk): string {
  const [first] = talk.offers;
  if (isDeclined(talk, first)) return first.to.length > 1 ? "allDeclined" : "declined";
  const now = view.value;
  const isOpen =
    now?.status === "playing" && now.offers.some(({ id }) => talk.offers.some(({ offer }) => offer === id));
  return isOpen ? "open" : "noDeal";
}

/** One line for a whole talk: the trade that came of it, or else the offer and its end. It opens to show the rest. */
export function TalkLine({ talk, seats }: { talk: Talk; seats: readonly Seated[] }) {
  return linesOf(talk.closed ?? talk.offers[0], seats).map((line) => (
    <details key="talk" class="log-talk" data-talk={talk.closed ? "closed" : endOf(talk)}>
      <summary class={classes("log-line", line.tone && `tone-${line.tone}`)} data-line={line.key}>
        <span>
          <LineWords line={line} /> {!talk.closed && <i>· {t(`log.talk.${endOf(talk)}`)}</i>}
        </span>
        <Icon name="ui-down" size={14} />
      </summary>
      {talk.events
        .flatMap((event) => linesOf(event, seats))
        .map((each, index) => (
          <LogLine key={index} line={each} />
        ))}
    </details>
  ));
}

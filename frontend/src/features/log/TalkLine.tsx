import { Icon } from "../../art";
import { view } from "../../platform/net";
import { t } from "../../platform/words";
import { classes } from "../../ui";
import type { Seated } from "../game/model";
import { LineWords, LogLine } from "./LogLine";
import { linesOf } from "./lines";
import { isDeclined, type Talk } from "./talks";

function endOf(talk: Talk): string {
  const [first] = talk.offers;
  if (isDeclined(talk, first))
    return first.to.length > 1 && talk.offers.length === 1 ? "allDeclined" : "declined";
  const now = view.value;
  const isOpen =
    now?.status === "playing" && now.offers.some(({ id }) => talk.offers.some(({ offer }) => offer === id));
  return isOpen ? "open" : "noDeal";
}

/** The trade that came of a talk, or else its offer. */
export const gistOf = (talk: Talk) => talk.closed ?? talk.offers[0];

/** Follows the gist, where that does not say how the talk ended. */
export function TalkEnd({ talk }: { talk: Talk }) {
  return talk.closed ? null : <i class="talk-end"> · {t(`log.talk.${endOf(talk)}`)}</i>;
}

/** One line for a whole talk, which opens to show all that was said. */
export function TalkLine({ talk, seats }: { talk: Talk; seats: readonly Seated[] }) {
  return linesOf(gistOf(talk), seats).map((line) => (
    <details key="talk" class="log-talk" data-talk={talk.closed ? "closed" : endOf(talk)}>
      <summary class={classes("log-line", line.tone && `tone-${line.tone}`)} data-line={line.key}>
        <span>
          <LineWords line={line} />
          <TalkEnd talk={talk} />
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

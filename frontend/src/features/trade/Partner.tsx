/** The player on the other side: who they are, how they stand, and what they have said. */

import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../art";
import type { GameView } from "../../platform/net";
import { t } from "../../platform/words";
import { Avatar, birdOf, classes, type Mood } from "../../ui";
import { seatAt } from "../game/model";
import { Name } from "../game/Name";
import type { Deal } from "./deals";

interface PartnerProps {
  view: GameView;
  seat: number;
}

export function Face({ view, seat, size, mood }: PartnerProps & { size: number | string; mood?: Mood }) {
  const who = seatAt(view.seats, seat);
  return <Avatar colour={who.colour} bird={birdOf(who)} size={size} mood={mood} />;
}

/** Their name, points and number of cards. */
export function Partner({ view, seat }: PartnerProps) {
  const { points = 0, hand_size: cards, over_limit: atRisk } = view.players[seat] ?? {};
  return (
    <span class="partner">
      <Name name={seatAt(view.seats, seat).name} abridged />
      <span class="partner-standing">
        <span role="img" aria-label={t("common.points", { count: points })}>
          <b>{points}</b> {t("trade.points", { count: points })}
        </span>
        <span role="img" aria-label={t("common.cards", { count: cards })} class={classes(atRisk && "warn")}>
          <Icon name="back-resource" size={15} />
          <b>{cards}</b>
        </span>
      </span>
    </span>
  );
}

const ICONS = {
  accepted: "ui-check",
  counter: "ui-trade",
  offer: "ui-trade",
  asking: "ui-trade",
  agreed: "ui-check",
  waiting: "ui-clock",
  declined: "ui-close",
  lacking: "ui-close",
  side: "ui-warning",
} satisfies Record<Deal["state"] | "lacking" | "side", IconName>;

export function State({ word, children }: { word: keyof typeof ICONS; children?: ComponentChildren }) {
  return (
    <p class="deal-state" data-word={word}>
      <Icon name={ICONS[word]} size="1.1em" />
      <span>{t(`trade.state.${word}`)}</span>
      {children}
    </p>
  );
}

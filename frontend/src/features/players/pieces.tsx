/** The small parts that panels and chips share. */

import { type DevCard, Icon, MiniCard } from "../../art";
import { t } from "../../platform/words";
import { Avatar, birdOf, classes } from "../../ui";
import type { Badge } from "../game/ClientModule";
import { CountdownRing } from "./Countdown";
import type { Figure, Standing } from "./standing";

export function Portrait({ standing, size }: { standing: Standing; size: number }) {
  const { colour, online, clock, seat } = standing;
  return (
    <span class="portrait">
      <CountdownRing clock={clock} seat={seat} />
      <Avatar colour={colour} bird={birdOf(standing)} size={size} online={online} />
    </span>
  );
}

export function Points({ standing: { points, hiddenPoints } }: { standing: Standing }) {
  return (
    <span class="player-points serif" data-points={points}>
      {points}
      {hiddenPoints > 0 && <small title={t("game.player.hidden")}>+{hiddenPoints}</small>}
    </span>
  );
}

export function Badges({ badges, size }: { badges: Badge[]; size: number }) {
  return (
    <span class="player-badges">
      {badges.map(({ icon, label }) => (
        <span key={icon} title={label}>
          <Icon name={icon} size={size} label={label} />
        </span>
      ))}
    </span>
  );
}

export function Figures({ figures, worded }: { figures: Figure[]; worded?: boolean }) {
  return (
    <span class="player-figures">
      {figures.map(({ icon, label, count, warn, award }, index) => {
        // The number comes first in "7 cards", and last in "drum de 7".
        const [before, after] = label.split(`${count}`).map(
          (words) =>
            words && (
              <small key={words} class={classes(!worded && "sr-only")}>
                {words}
              </small>
            ),
        );
        return (
          <span
            key={icon}
            class={classes(index ? "lesser" : "foremost", warn && "warn", !count && "none", award && "award")}
            title={label}
          >
            {!worded && <Icon name={icon} size={15} />}
            {before}
            <b>{count}</b>
            {after}
          </span>
        );
      })}
    </span>
  );
}

const SPREAD_UP_TO = 6;

/** Played cards stay face up in front of their owner. */
export function Played({ cards }: { cards: readonly DevCard[] }) {
  const stacked = cards.length > SPREAD_UP_TO;
  return (
    <p class="player-played">
      <span>{t("game.player.played")}</span>
      {cards.length === 0 && <span>{t("game.player.nonePlayed")}</span>}
      {(stacked ? [...new Set(cards)] : cards).map((card, index) => (
        <b key={`${card}${index}`}>
          {stacked && cards.filter((each) => each === card).length}
          <MiniCard face={card} label={t(`common.card.${card}`)} />
        </b>
      ))}
    </p>
  );
}

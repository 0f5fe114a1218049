import { t } from "../../platform/words";
import { classes } from "../../ui";
import { Name } from "../game/Name";
import { Countdown } from "./Countdown";
import { Badges, Figures, Played, Points, Portrait } from "./pieces";
import type { Standing } from "./standing";

function Status({ standing }: { standing: Standing }) {
  const { status, badges, clock, seat } = standing;
  return (
    <p class="player-status">
      <Badges badges={badges} size={20} />
      {status ? <span class="player-doing">{status}</span> : badges.length < 3 && badges[0]?.label}
      <Countdown clock={clock} seat={seat} />
    </p>
  );
}

export function PlayerPanel({ standing }: { standing: Standing }) {
  const { name, mine, active, points, figures, player } = standing;
  return (
    <div class={classes("player-panel panel", active && "active", mine && "mine")}>
      <div class="player-head">
        <Portrait standing={standing} size={40} />
        <div class="player-title">
          <p class="serif">
            <Name name={name} />
            {mine && <small>{t("game.player.you")}</small>}
          </p>
          <Status standing={standing} />
        </div>
        <p class="player-score">
          <Points standing={standing} />
          <small>{t("game.player.points", { count: points })}</small>
        </p>
      </div>
      <Figures figures={figures} worded />
      <Played cards={player.played} />
    </div>
  );
}

/** Two lines. The rest shows on hover or focus. */
export function SlimPanel({ standing }: { standing: Standing }) {
  const { name, mine, active, figures, badges, player, clock, seat, orderRoll } = standing;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: focus shows the played cards
    <div class={classes("player-slim panel", active && "active", mine && "mine")} tabIndex={0}>
      <Portrait standing={standing} size={32} />
      <p class="player-title serif">
        <Name name={name} />
        {mine && <small>{t("game.player.you")}</small>}
      </p>
      <p class="player-line">
        {orderRoll ? standing.status : <Figures figures={figures} />}
        <Badges badges={badges} size={17} />
      </p>
      <p class="player-score">
        <Points standing={standing} />
        <Countdown clock={clock} seat={seat} />
      </p>
      <div class="player-more panel">
        {(standing.status || badges.length > 0) && (
          <p>{[standing.status, ...badges.map((badge) => badge.label)].filter(Boolean).join(" · ")}</p>
        )}
        <Played cards={player.played} />
      </div>
    </div>
  );
}

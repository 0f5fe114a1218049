import { Icon } from "../../art";
import { t } from "../../platform/words";
import { classes } from "../../ui";
import { Name } from "../game/Name";
import { Badges, Figures, Points, Portrait } from "./pieces";
import type { Standing } from "./standing";

interface PlayerChipProps {
  standing: Standing;
  /** It has one line for the name, and cuts a long one short. */
  abridged?: boolean;
  onOpen?: (seat: number) => void;
}

export function PlayerChip({ standing, abridged, onOpen }: PlayerChipProps) {
  const { name, seat, active, mine, points, status, badges, figures, orderRoll } = standing;
  // A bot has no presence dot, so its badge can give way to one that matters to the game.
  const shown = badges.filter(({ icon }, index) => index === 0 || icon !== "ui-bot");
  const tight = standing.hiddenPoints > 0 || shown.length > 1;
  return (
    <button
      type="button"
      class={classes("player-chip panel", active && "active", mine && "mine", tight && "tight")}
      disabled={!onOpen}
      onClick={() => onOpen?.(seat)}
    >
      <span class="player-head">
        <Portrait standing={standing} size={26} />
        <Points standing={standing} />
        <span class="sr-only">{t("game.player.points", { count: points })}</span>
      </span>
      <span class="chip-name" data-abridged={abridged || undefined}>
        <Name name={name} />
      </span>
      {mine && (
        <small class="player-you" data-floats>
          {t("game.player.you")}
        </small>
      )}
      <span class="sr-only">{status}</span>
      <Badges badges={shown} size={20} />
      {orderRoll ? (
        <span class="player-figures">
          <span>
            <Icon name="ui-dice" size={15} />
            <b>{orderRoll}</b>
          </span>
        </span>
      ) : (
        <Figures figures={figures.slice(0, 3)} />
      )}
    </button>
  );
}

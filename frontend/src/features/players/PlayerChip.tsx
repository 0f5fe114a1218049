import { Icon } from "../../art";
import { t } from "../../platform/words";
import { classes } from "../../ui";
import { Name } from "../game/Name";
import { Badges, Figures, Points, Portrait } from "./pieces";
import type { Standing } from "./standing";

interface PlayerChipProps {
  standing: Standing;
  /** It has one line for the name, and not two. A longer name is cut short. */
  abridged?: boolean;
  onOpen?: (seat: number) => void;
}

export function PlayerChip({ standing, abridged, onOpen }: PlayerChipProps) {
  const { name, seat, active, mine, points, status, badges, figures, orderRoll } = standing;
  const awards = figures.flatMap(({ award }) => award ?? []);
  // An award gilds its figure here, and needs no badge.
  const shown = badges.filter(({ label }) => !awards.includes(label));
  return (
    <button
      type="button"
      class={classes(
        "player-chip panel",
        active && "active",
        mine && "mine",
        standing.hiddenPoints > 0 && "tight",
      )}
      disabled={!onOpen}
      onClick={() => onOpen?.(seat)}
    >
      <span class="player-head">
        <Portrait standing={standing} size={28} />
        <Points standing={standing} />
        <span class="sr-only">{t("game.player.points", { count: points })}</span>
      </span>
      <span class="chip-name" data-abridged={abridged ? "line" : "lines"}>
        <Name name={name} />
      </span>
      {mine && (
        <small class="player-you" data-floats>
          {t("game.player.you")}
        </small>
      )}
      <span class="sr-only">{[status, ...awards].filter(Boolean).join(". ")}</span>
      <Badges badges={shown} size={13} />
      {orderRoll ? (
        <span class="player-figures">
          <span class="foremost">
            <Icon name="ui-dice" size={15} />
            <b>{orderRoll}</b>
          </span>
        </span>
      ) : (
        <Figures figures={figures} />
      )}
    </button>
  );
}

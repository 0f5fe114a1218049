import { Emblem, Icon, PieceIcon } from "../../../art";
import { placeName } from "../../../board";
import { fleeting } from "../../../platform/causes";
import type { GameView, Schemas } from "../../../platform/net";
import { listOf, t } from "../../../platform/words";
import { Chip, Meter } from "../../game/Chip";
import { inOrder, type Scene, seatAt } from "../../game/model";

const open = fleeting(false);

interface RiverProps {
  scene: Scene;
  river: Schemas["FloodView"];
  view?: GameView;
}

const STAGES = ["dry", "flood", "silt"] as const;

/** The turn in which a flood comes is not one of its round, so only the turns after this one are counted. */
export function stateOf({ water, gauge, flood_mark, turns_left }: Schemas["FloodView"]): string {
  if (water === "dry") return t("floods.state.dry", { gauge, mark: flood_mark });
  return t(`floods.${turns_left ? "state" : "ending"}.${water}`, { count: turns_left });
}

export function River({ scene, river, view }: RiverProps) {
  const { water, flood_mark, turns_left } = river;
  const gauge =
    water === "dry"
      ? { filled: river.gauge, of: flood_mark }
      : { filled: turns_left, of: scene.players.length };
  const state = stateOf(river);
  const details = (
    <>
      <Meter {...gauge} />
      <b>{state}</b>
      <ol class="river-stages">
        {STAGES.map((stage) => (
          <li key={stage} aria-current={stage === water}>
            <b>{t(`floods.water.${stage}`)}.</b> {t(`floods.about.${stage}`, { mark: flood_mark })}
          </li>
        ))}
      </ol>
      <h3 class="caption">{t("floods.dykes")}</h3>
      <ul class="module-rows">
        {inOrder(scene).map((seat) => {
          const { name, colour } = seatAt(scene.seats, seat);
          const count = river.dykes[seat]?.length ?? 0;
          return (
            <li key={seat}>
              <Emblem colour={colour} size={22} />
              <bdi>{name}</bdi>
              {river.keeper === seat && <Icon name="module-keeper" size={26} label={t("floods.keeper")} />}
              <PieceIcon kind="dyke" colour={colour} size={26} />
              <b>{count}</b>
            </li>
          );
        })}
      </ul>
      <p class="soft">{t("floods.aboutDykes")}</p>
      {view && (
        <p class="soft">
          {t("floods.lowland", { hexes: listOf(river.lowland.map((at) => placeName(view.board, at))) })}
        </p>
      )}
    </>
  );
  return (
    <Chip
      name="floods"
      icon="module-flood"
      title={t("floods.title")}
      label={state}
      shortcut="F"
      {...{ gauge, open, details }}
    >
      {t(`floods.water.${water}`)}
    </Chip>
  );
}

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

export function River({ scene, river, view }: RiverProps) {
  const { water, gauge, flood_mark, turns_left } = river;
  const seats = scene.players.length;
  const meter =
    water === "dry" ? (
      <Meter filled={gauge} of={flood_mark} />
    ) : (
      <Meter filled={Math.min(seats, turns_left + 1)} of={seats} />
    );
  const state = t(`floods.state.${water}`, {
    gauge,
    mark: flood_mark,
    count: Math.min(seats, turns_left + 1),
  });
  const details = (
    <>
      {meter}
      <p>
        <b>{state}</b> {t(`floods.about.${water}`, { mark: flood_mark })}
      </p>
      {view && (
        <p class="soft">
          {t("floods.lowland", { hexes: listOf(river.lowland.map((at) => placeName(view.board, at))) })}
        </p>
      )}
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
    </>
  );
  return (
    <Chip
      name="floods"
      icon="module-flood"
      title={t("floods.title")}
      label={state}
      shortcut="F"
      {...{ open, details }}
    >
      {t(`floods.water.${water}`)}
      {meter}
    </Chip>
  );
}

import { Emblem, PLAYER_COLOURS } from "../../../art";
import type { Schemas } from "../../../platform/net";
import { t } from "../../../platform/words";
import { CardRow } from "../../game/CardRow";
import { type Seated, seatAt } from "../../game/model";
import { Name } from "../../game/Name";

/** The storeys from the lamp down, each in the colour of whoever scored it. */
export function Tower({ tower, seats }: { tower: Schemas["LighthouseView"]; seats: readonly Seated[] }) {
  const current = tower.storeys.findIndex(({ builder }) => builder === null);
  const given = tower.gifts.reduce((sum, count) => sum + count, 0);
  const storeys = tower.storeys.map(({ takes, points, builder }, level) => {
    const who = builder === null ? undefined : seatAt(seats, builder);
    const height = who ? 100 : level === current ? (100 * given) / tower.size : 0;
    const fill = who ? PLAYER_COLOURS[who.colour].fill : undefined;
    return (
      <li key={level} aria-current={level === current} data-built={!!who}>
        <span class="tower-storey" style={{ "--level": level, "--built": `${height}%`, "--fill": fill }}>
          {who && <Emblem colour={who.colour} size={20} />}
        </span>
        {who ? (
          <Name name={who.name} />
        ) : (
          <CardRow cards={Object.fromEntries(takes.map((each) => [each, 1]))} size={20} />
        )}
        <small>{t("common.points", { count: points })}</small>
      </li>
    );
  });
  return (
    <ol class="tower" reversed data-lit={current < 0} aria-label={t("lighthouse.storeys")}>
      {storeys.reverse()}
    </ol>
  );
}

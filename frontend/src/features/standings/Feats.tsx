import { useState } from "preact/hooks";
import { paths } from "../../platform/browser/router";
import { code, type Schemas } from "../../platform/net";
import { t } from "../../platform/words";
import { Figures, Who } from "../results/parts";
import "./standings.css";

export function Records({ records }: { records: Schemas["Feat"][] }) {
  if (records.length === 0) return null;
  return (
    <details class="club-more" data-testid="records">
      <summary>{t("club.records.title")}</summary>
      <div class="club-records">
        {records.map(({ kind, value, who, game }) => (
          <a key={kind} href={paths.result(code.value, game)}>
            <small class="soft">{t(`club.records.${kind}`)}</small>
            <b class="serif">{value}</b>
            <Who name={who.name} colour={who.colour} size={20} />
          </a>
        ))}
      </div>
    </details>
  );
}

interface HeadToHeadProps {
  people: Schemas["Standing"][];
  rivalries: Schemas["Rivalry"][];
  me: number | null;
}

export function HeadToHead({ people, rivalries, me }: HeadToHeadProps) {
  const [chosen, choose] = useState(me);
  const rivals = people.filter(({ id }) => rivalries.some(({ player }) => player === id));
  const shown = rivals.find(({ id }) => id === chosen) ?? rivals[0];
  if (!shown) return null;
  const rows = rivals.flatMap(({ id, name, colour }) =>
    rivalries
      .filter(({ player, rival }) => player === shown.id && rival === id)
      .map(({ games, ahead, behind }) => [
        <Who key={id} name={name} colour={colour} />,
        games,
        ahead,
        behind,
      ]),
  );
  return (
    <details class="club-more" data-testid="head-to-head">
      <summary>{t("club.rivals.title")}</summary>
      <select
        class="field"
        aria-label={t("result.player")}
        value={shown.id}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
      >
        {rivals.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <Figures
        label={t("club.rivals.title")}
        columns={["against", "games", "ahead", "behind"].map((column) => t(`club.rivals.${column}`))}
        rows={rows}
      />
    </details>
  );
}

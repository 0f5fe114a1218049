import type { Finisher, Story } from "../../features/game/story";
import { Figures, Legend, Panel, Who } from "../../features/results/parts";
import { t } from "../../platform/words";
import { classes } from "../../ui";

const LOSSES = ["robber", "sevens", "monopoly", "side_deals"] as const;

export function Luck({ players }: { players: Finisher[] }) {
  const most = Math.max(1, ...players.flatMap(({ gained, expected }) => [gained.rolls ?? 0, expected]));
  const width = (cards: number) => ({ width: `${(100 * cards) / most}%` });
  return (
    <Panel name="luck" note={<Legend actual={t("result.luck.received")} />}>
      <ul class="luck">
        {players.map(({ seat, name, colour, gained: { rolls: received = 0 }, expected }) => {
          const luck = received - Math.round(expected);
          return (
            <li key={seat}>
              <Who name={name} colour={colour} />
              <span class="luck-bars">
                <i class="actual" style={width(received)} />
                <i class="expected" style={width(expected)} />
              </span>
              <span class="soft">
                {t("result.luck.against", { received, expected: Math.round(expected) })}
              </span>
              <span class={classes("luck-figure serif", luck > 0 && "good", luck < 0 && "bad")}>
                {luck > 0 ? `+${luck}` : `${luck}`.replace("-", "−")}
              </span>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

export function Losses({ players }: { players: Finisher[] }) {
  const losses = [...LOSSES, ...(players.some(({ lost }) => lost.floods) ? ["floods"] : [])];
  return (
    <Panel name="lost">
      <Figures
        label={t("result.lost.title")}
        columns={[t("result.player"), ...losses.map((loss) => t(`result.lost.${loss}`))]}
        rows={players.map(({ name, colour, lost }) => [
          <Who key={colour} name={name} colour={colour} />,
          ...losses.map((loss) => lost[loss] ?? 0),
        ])}
      />
    </Panel>
  );
}

export function Trades({ players, trades }: { players: Finisher[]; trades: Story["trades"] }) {
  function giver(seat: number, count: number) {
    const player = players.find((each) => each.seat === seat);
    return (
      <span class="trade-side">
        {player && <Who name={player.name} colour={player.colour} />}
        <small class="soft">{t("result.trades.gave", { cards: t("common.cards", { count }) })}</small>
      </span>
    );
  }
  return (
    <Panel name="trades">
      {trades.length === 0 ? (
        <p class="soft">{t("result.trades.none")}</p>
      ) : (
        <ul class="trade-pairs">
          {[...trades]
            .sort((a, b) => b.trades - a.trades)
            .map(({ seat, partner, trades: count, gave, got }) => (
              <li key={`${seat}-${partner}`}>
                {giver(seat, gave)}
                <span class="badge">{t("result.trades.count", { count })}</span>
                {giver(partner, got)}
              </li>
            ))}
        </ul>
      )}
    </Panel>
  );
}

import { isHot, pips } from "../../art";
import { t } from "../../platform/words";
import { classes } from "../../ui";
import { AsTable, figure, Legend } from "./parts";

/** `rolls` counts the totals from 2 to 12. */
export function DiceChart({ rolls }: { rolls: number[] }) {
  const count = rolls.reduce((sum, each) => sum + each, 0);
  const totals = rolls.map((rolled, index) => ({
    total: index + 2,
    rolled,
    expected: (count * pips(index + 2)) / 36,
  }));
  const tallest = Math.max(1, count / 6, ...rolls);
  const height = (value: number) => ({ height: `${(100 * value) / tallest}%` });
  return (
    <div class="dice-chart" data-testid="dice-chart">
      <p class="chart-legend soft">
        {t("result.dice.rolls", { count })}
        <Legend actual={t("result.dice.rolled")} />
      </p>
      <div class="dice-columns" role="img" aria-label={t("result.dice.picture")}>
        {totals.map(({ total, rolled, expected }) => (
          <div key={total}>
            <div class="dice-bars">
              <i class="actual" style={height(rolled)}>
                <b>{rolled}</b>
              </i>
              <i class="expected" style={height(expected)} />
            </div>
            <span class={classes("dice-total serif", isHot(total) && "hot")}>{total}</span>
          </div>
        ))}
      </div>
      <AsTable
        label={t("result.dice.title")}
        columns={[t("result.dice.total"), t("result.dice.rolled"), t("result.expected")]}
        rows={totals.map(({ total, rolled, expected }) => [total, rolled, figure(expected)])}
      />
    </div>
  );
}

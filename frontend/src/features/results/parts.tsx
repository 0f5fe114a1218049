import type { ComponentChildren } from "preact";
import { language, t } from "../../platform/words";
import { Avatar, birdOf } from "../../ui";
import type { Seated } from "../game/model";
import "./charts.css";

export function figure(value: number): string {
  return value.toLocaleString(language.value, { maximumFractionDigits: 1 });
}

export function Who({ size = 26, ...who }: Seated & { size?: number }) {
  return (
    <span class="result-who">
      <Avatar colour={who.colour} bird={birdOf(who)} size={size} />
      <bdi>{who.name}</bdi>
    </span>
  );
}

export function Panel({
  name,
  note,
  children,
}: {
  name: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="panel result-panel" data-testid={`result-${name}`}>
      <div class="panel-head">
        <h2>{t(`result.${name}.title`)}</h2>
        <span class="soft result-note">{note}</span>
      </div>
      {children}
    </section>
  );
}

export function Legend({ actual }: { actual: string }) {
  return (
    <span class="chart-legend soft">
      <span class="actual">{actual}</span>
      <span class="expected">{t("result.expected")}</span>
    </span>
  );
}

interface FiguresProps {
  label: string;
  columns: ComponentChildren[];
  /** The first cell of each row is its heading. */
  rows: ComponentChildren[][];
}

/** A table of figures. If it is too wide it scrolls by itself, and the keyboard can reach it for that. */
export function Figures({ label, columns, rows }: FiguresProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <div class="figures" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells]) => (
            <tr>
              <th scope="row">{heading}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A chart's text equivalent. */
export function AsTable(props: FiguresProps) {
  return (
    <details class="chart-table">
      <summary>{t("result.asTable")}</summary>
      <Figures {...props} />
    </details>
  );
}

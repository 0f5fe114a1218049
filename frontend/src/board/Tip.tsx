import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, pips, Token } from "../art";
import { t } from "../platform/words";
import { useMessage } from "../ui";
import { type Chart, YIELDS } from "./chart";
import { percentIn, pointOf } from "./geometry";
import type { Place } from "./types";

/** Keeps the tip inside the board: it slides sideways, and flips below a place at the top. */
function keepInSight(tip: HTMLElement): void {
  const board = tip.closest(".board")?.getBoundingClientRect();
  if (!board) return;
  tip.style.translate = "";
  tip.classList.remove("below");
  const { left, right, top } = tip.getBoundingClientRect();
  tip.classList.toggle("below", top < board.top);
  tip.style.translate = `${Math.max(board.left + 4 - left, Math.min(0, board.right - 4 - right))}px`;
}

export const pipsAt = (chart: Chart, corner: Place): number =>
  chart.around(corner).reduce((sum, { token }) => sum + (token ? pips(token) : 0), 0);

function Prospects({ chart, at, note }: TipProps) {
  const harbour = chart.harbourAt(at);
  return (
    <>
      {chart.around(at).map(({ at: hex, terrain, token }) => {
        const yields = YIELDS[terrain];
        return (
          token &&
          yields && (
            <span key={hex}>
              <Icon name={`res-${yields}`} size={20} />
              <Token number={token} size={30} />
            </span>
          )
        );
      })}
      {harbour && (
        <span>
          <Icon name={harbour.trade === "any" ? "anchor" : `res-${harbour.trade}`} size={20} />
          {harbour.trade === "any" ? "3:1" : "2:1"}
        </span>
      )}
      <div>
        <b>{t("board.pips", { count: pipsAt(chart, at) })}</b>
        {note && <small>{note}</small>}
      </div>
    </>
  );
}

interface TipProps {
  chart: Chart;
  at: Place;
  reason?: string;
  note: string;
}

/** Says why a hex is barred or, with no reason given, what a corner would yield. Targets speak the same in their labels. */
export function FloatingTip({ chart, at, reason, note }: TipProps) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (ref.current) keepInSight(ref.current);
  }, [at, reason]);
  return (
    <div
      ref={ref}
      class="board-tip floating"
      data-tip={at}
      data-floats
      aria-hidden="true"
      style={percentIn(chart.box, pointOf(at))}
    >
      {reason ? <p>{reason}</p> : <Prospects {...{ chart, at, note }} />}
    </div>
  );
}

/** The same, in the screen's message area. */
export function TipMessage({ chart, at, reason, note }: TipProps) {
  const body = (
    <div class="board-tip" data-tip={at} aria-hidden="true">
      {reason ? <p class="message-text">{reason}</p> : <Prospects {...{ chart, at, note }} />}
    </div>
  );
  useMessage({ name: "place", kind: "place", body });
  return null;
}

import { Emblem, PLAYER_COLOURS } from "../../art";
import type { Seated } from "../../features/game/model";
import { AsTable, Who } from "../../features/results/parts";
import { ticks, useWidth } from "../../features/results/plotting";
import { t } from "../../platform/words";
import { percent, type Review } from "./review";

const HEIGHT = 240;
const [TOP, BOTTOM, LEFT, RIGHT] = [26, HEIGHT - 28, 40, 12];
const MARK_GAP = 22;

interface ChartProps {
  review: Review;
  seats: readonly Seated[];
  /** Its line is drawn on top, and thicker. */
  chosen: number;
}

const opensRound = ({ round }: Review["chances"][number], index: number, all: Review["chances"]) =>
  round !== all[index - 1]?.round;

export function ChancesChart(props: ChartProps) {
  const [ref, width] = useWidth();
  const { review, seats } = props;
  return (
    <>
      <div ref={ref} class="points-chart" role="img" aria-label={t("review.chances.picture")}>
        {width > 0 && <Lines {...props} width={width} />}
      </div>
      <div class="review-legend" aria-hidden="true">
        {seats.map(({ name, colour }) => (
          <span key={colour} class="result-who">
            <Emblem colour={colour} size={18} />
            <bdi>{name}</bdi>
          </span>
        ))}
      </div>
      <AsTable
        label={t("review.chances.title")}
        columns={[
          t("result.points.round"),
          ...seats.map((seat) => <Who key={seat.colour} {...seat} size={18} />),
        ]}
        rows={review.chances.filter(opensRound).map(({ round, chances }) => [round, ...chances.map(percent)])}
      />
    </>
  );
}

function Lines({ review: { chances, swings }, seats, chosen, width }: ChartProps & { width: number }) {
  const x = (step: number) => LEFT + ((width - LEFT - RIGHT) * step) / Math.max(1, chances.length - 1);
  const y = (share: number) => BOTTOM - (BOTTOM - TOP) * share;
  const stepOfRound = (round: number) =>
    Math.max(
      0,
      chances.findIndex((each) => each.round >= round),
    );
  const stepAt = (move: number) => chances.findIndex((each) => each.move === move);
  const drawn = seats
    .map((each, seat) => ({ ...each, seat }))
    .sort((a, b) => +(a.seat === chosen) - +(b.seat === chosen));
  // Turns that follow each other would have their numbers on top of each other.
  let room = width + MARK_GAP - RIGHT;
  const marks = swings
    .map(({ end }, index) => ({ index, at: x(stepAt(end)) }))
    .reverse()
    .map((mark) => {
      room = Math.min(mark.at, room - MARK_GAP);
      return { ...mark, label: room };
    });
  return (
    <svg width={width} height={HEIGHT} aria-hidden="true">
      {[0, 0.25, 0.5, 0.75, 1].map((share) => (
        <g key={share}>
          <path d={`M${LEFT} ${y(share)}H${width - RIGHT}`} class="points-grid" />
          <text x={LEFT - 6} y={y(share) + 4} text-anchor="end">
            {percent(share)}
          </text>
        </g>
      ))}
      {ticks(1, chances.at(-1)?.round ?? 1, 6).map((round) => (
        <text key={round} x={x(stepOfRound(round))} y={HEIGHT - 8} text-anchor="middle">
          {round}
        </text>
      ))}
      {marks.map(({ index, at, label }) => (
        <g key={index} class="review-mark">
          <path d={`M${label} 20L${at} ${TOP + 6}V${BOTTOM}`} />
          <circle cx={label} cy={10} r={10} />
          <text x={label} y={14} text-anchor="middle">
            {index + 1}
          </text>
        </g>
      ))}
      {drawn.map(({ seat, colour }) => {
        const line = chances.map((each, step) => `${x(step)},${y(each.chances[seat] ?? 0)}`).join(" ");
        const thickness = seat === chosen ? 3.4 : 1.8;
        return (
          <g key={seat} class="points-line">
            <polyline
              points={line}
              stroke="#2b2320"
              stroke-width={thickness + 1.2}
              opacity={colour === "ivory" ? 1 : 0.35}
            />
            <polyline points={line} stroke={PLAYER_COLOURS[colour].fill} stroke-width={thickness} />
          </g>
        );
      })}
    </svg>
  );
}

import { Emblem, PLAYER_COLOURS } from "../../art";
import type { Finisher } from "../../features/game/story";
import { AsTable } from "../../features/results/parts";
import { spreadLabels, ticks, useWidth } from "../../features/results/plotting";
import { t } from "../../platform/words";

const HEIGHT = 240;
const [TOP, BOTTOM, LEFT] = [14, HEIGHT - 28, 26];
const NAMES_FROM = 440;
const LONGEST_NAME = 10;
const LINE_GAP = 2.4;

export function PointsChart({ players, target }: { players: Finisher[]; target: number }) {
  const [ref, width] = useWidth();
  const history = players[0]?.points ?? [];
  const roundName = (round: number) => (round === 0 ? t("result.points.start") : round);
  return (
    <>
      <div ref={ref} class="points-chart" role="img" aria-label={t("result.points.picture")}>
        {width > 0 && <Lines players={players} target={target} width={width} roundName={roundName} />}
      </div>
      <AsTable
        label={t("result.points.title")}
        columns={[
          t("result.points.round"),
          ...players.map(({ name, colour }) => (
            <Emblem key={colour} label={name} colour={colour} size={22} />
          )),
        ]}
        rows={history.map((_, round) => [roundName(round), ...players.map(({ points }) => points[round])])}
      />
    </>
  );
}

interface LinesProps {
  players: Finisher[];
  target: number;
  width: number;
  roundName: (round: number) => string | number;
}

function Lines({ players, target, width, roundName }: LinesProps) {
  const all = players.flatMap(({ points }) => points);
  const [least, most] = [Math.min(2, ...all), Math.max(target, ...all)];
  const rounds = Math.max(0, (players[0]?.points.length ?? 0) - 1);
  // Where the names would not fit, the emblems tell the lines apart.
  const named = width >= NAMES_FROM && players.every(({ name }) => name.length <= LONGEST_NAME);
  const right = width - (named ? 120 : 34);
  const x = (round: number) => LEFT + ((right - LEFT) * round) / Math.max(1, rounds);
  const y = (points: number) => BOTTOM - ((BOTTOM - TOP) * (points - least)) / (most - least);
  const ranked = [...players].sort((a, b) => b.score.total - a.score.total);
  const labels = spreadLabels(
    ranked.map(({ score }) => y(score.total)),
    BOTTOM,
  );
  // Seats on the same score run side by side, so that no line hides another.
  const shift = (rank: number) => (rank - (ranked.length - 1) / 2) * LINE_GAP;
  return (
    <>
      <svg width={width} height={HEIGHT} aria-hidden="true">
        {ticks(least, most, 6).map((points) => (
          <g key={points}>
            <path d={`M${LEFT} ${y(points)}H${right}`} class="points-grid" />
            <text x={LEFT - 10} y={y(points) + 4} text-anchor="end">
              {points}
            </text>
          </g>
        ))}
        <path d={`M${LEFT} ${y(target)}H${right}`} class="points-target" />
        {ticks(0, rounds, 6).map((round) => (
          <text key={round} x={x(round)} y={HEIGHT - 3} text-anchor="middle">
            {roundName(round)}
          </text>
        ))}
        {ranked.map(({ seat, points, colour }, rank) => {
          const course = points.map((each, round) => `${x(round)},${y(each) + shift(rank)}`);
          const line = course.join(" ");
          return (
            <g key={seat} class="points-line">
              <path d={`M${course.at(-1)}L${right + 20},${labels[rank]}`} class="points-leader" />
              <polyline
                points={line}
                stroke="#2b2320"
                stroke-width="3.6"
                opacity={colour === "ivory" ? 1 : 0.35}
              />
              <polyline
                points={line}
                stroke={PLAYER_COLOURS[colour].fill}
                stroke-width={colour === "ivory" ? 1.8 : 2.8}
              />
            </g>
          );
        })}
      </svg>
      {ranked.map(({ seat, name, colour }, rank) => (
        <span key={seat} class="points-label" style={{ left: `${right + 10}px`, top: `${labels[rank]}px` }}>
          <Emblem colour={colour} size={22} />
          {named && <bdi>{name}</bdi>}
        </span>
      ))}
    </>
  );
}

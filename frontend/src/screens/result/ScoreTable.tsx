import type { Finisher } from "../../features/game/story";
import { Who } from "../../features/results/parts";
import { BASE_SOURCES, ScorePicture } from "../../features/results/ScorePicture";
import { t } from "../../platform/words";
import { classes } from "../../ui";

export function ScoreTable({ players }: { players: Finisher[] }) {
  const scored = players.flatMap(({ score_lines }) => score_lines.map(({ source }) => source));
  const sources = [...new Set([...BASE_SOURCES, ...scored])];
  const rank = ({ won, score }: Finisher) =>
    won ? 1 : 1 + players.filter((other) => other.won || other.score.total > score.total).length;
  return (
    <div class="score" style={{ "--sources": sources.length }}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="sr-only">{t("result.player")}</span>
            </th>
            {[...sources, "total"].map((source) => (
              <th key={source} scope="col">
                {t(`result.score.${source}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((player) => (
            <tr key={player.seat} class={classes(player.won && "won")} data-seat={player.seat}>
              <th scope="row" class="serif">
                <span class="score-who">
                  <span class="soft">{rank(player)}</span>
                  <Who {...player} size={36} />
                </span>
              </th>
              {sources.map((source) => (
                <Points key={source} player={player} source={source} />
              ))}
              <td class="score-total serif">{player.score.total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Points({ player, source }: { player: Finisher; source: string }) {
  const line = player.score_lines.find((each) => each.source === source);
  if (!line) return <td class="score-none soft">–</td>;
  return (
    <td data-source={source}>
      <span class="score-points">
        <span class="score-pictures">
          {Array.from({ length: line.count }, () => (
            <ScorePicture source={source} colour={player.colour} />
          ))}
          {line.count > 1 && (
            <small class="soft" aria-hidden="true">
              ×{line.count}
            </small>
          )}
        </span>
        <b>
          {line.points}
          <small> {t("result.score.unit")}</small>
        </b>
      </span>
    </td>
  );
}

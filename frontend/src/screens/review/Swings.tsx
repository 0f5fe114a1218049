import { Icon } from "../../art";
import { type Seated, seatAt } from "../../features/game/model";
import { writeLink } from "../../features/replays/scenes";
import { Who } from "../../features/results/parts";
import { paths } from "../../platform/browser/router";
import { t } from "../../platform/words";
import { classes } from "../../ui";
import { change, type Review } from "./review";

/** How much of a change was dice, and how much choice. */
export function Shares({ dice, choice }: { dice: number; choice: number }) {
  return (
    <span class="review-shares soft">
      <span>{t("review.dice", { change: change(dice) })}</span>
      <span>{t("review.choice", { change: change(choice) })}</span>
    </span>
  );
}

export function Swings({
  code,
  game,
  review,
  seats,
}: {
  code: string;
  game: number;
  review: Review;
  seats: readonly Seated[];
}) {
  return (
    <ol class="review-swings">
      {review.swings.map((swing, index) => (
        <li key={swing.move}>
          <a href={paths.replay(code, game) + writeLink(swing.move, null)}>
            <b class="review-number">{index + 1}</b>
            <span>
              <Who {...seatAt(seats, swing.seat)} size={20} />
              <span class="soft"> · {wordRound(swing.round)}</span>
              <Shares {...swing} />
            </span>
            <b class={classes("luck-figure serif", swing.change > 0 ? "good" : "bad")}>
              {change(swing.change)}
            </b>
            <Icon name="ui-play" size={16} label={t("result.replay")} />
          </a>
        </li>
      ))}
    </ol>
  );
}

export const wordRound = (round: number): string => t(round > 0 ? "review.round" : "review.setUp", { round });

import { Icon } from "../../art";
import { type Seated, seatAt } from "../../features/game/model";
import { writeLink } from "../../features/replays/scenes";
import { Who } from "../../features/results/parts";
import { paths } from "../../platform/browser/router";
import { t } from "../../platform/words";
import { percent, type Review } from "./review";
import { wordSwing } from "./wording";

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
  if (review.swings.length === 0) return <p>{t("review.noSwing")}</p>;
  return (
    <ol class="review-swings">
      {review.swings.map((swing, index) => (
        <li key={swing.move}>
          <a href={paths.replay(code, game) + writeLink(swing.move, null)}>
            <b class="review-number">{index + 1}</b>
            <span>
              {wordSwing(swing, seats)}
              <span class="review-shift">
                <Who {...seatAt(seats, swing.seat)} size={18} />
                <b class={swing.after > swing.before ? "good" : "bad"}>
                  {percent(swing.before)} → {percent(swing.after)}
                </b>
              </span>
            </span>
            <Icon name="ui-play" size={16} label={t("result.replay")} />
          </a>
        </li>
      ))}
    </ol>
  );
}

import { Icon, type IconName } from "../../art";
import type { GameView } from "../../platform/net";
import { type Note, tune } from "../../platform/sounds";
import { t } from "../../platform/words";
import type { Moment } from "./ClientModule";
import { seatAt } from "./model";

const BUGLE: Note[] = [
  ...tune(0.1, 0.09, 0.14, 0.5, [440, 440, 587]),
  [0.37, 880, 0.8, 0.5],
  [0.37, 740, 0.8, 0.35],
];
const BUGLE_FALLING: Note[] = [...tune(0.1, 0.15, 0.25, 0.45, [880, 740, 587]), [0.55, 494, 0.7, 0.45, 440]];

/** An award that has gone to `seat`, be it the base game's or a module's. */
export function awardMoment(
  title: string,
  icon: IconName,
  { seat, previous }: { seat: number | null; previous: number | null },
  view: GameView,
): Moment | undefined {
  if (seat === null) return;
  const isLost = previous !== null && previous === view.seat;
  const taker = seat === view.seat ? "mine" : "theirs";
  const words = isLost ? "lost" : previous === null ? taker : `${taker}From`;
  return {
    name: "award",
    title,
    text: t(`moment.award.${words}`, {
      name: seatAt(view.seats, seat).name,
      other: seatAt(view.seats, previous).name,
    }),
    picture: <Icon name={icon} size="4.5em" />,
    backdrop: <span class="moment-rays" />,
    sound: isLost ? BUGLE_FALLING : BUGLE,
  };
}

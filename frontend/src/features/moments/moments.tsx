/** Which events make a moment, and what it shows. */

import { type CardFace, Icon, MiniCard } from "../../art";
import type { GameView, Schemas, TableEvent } from "../../platform/net";
import { knock, type Note, tune } from "../../platform/sounds";
import { listOf, t } from "../../platform/words";
import { awardMoment } from "../game/awardMoment";
import type { Moment } from "../game/ClientModule";
import { wordCards } from "../game/cards";
import { seatAt } from "../game/model";
import { askModules } from "../game/modules";

const MOST_CARDS = 5;
const MOST_NAMES = 2;

/** Cards swept into one pile. */
const SWEEP: Note[] = [
  ...tune(0.1, 0.05, 0.09, 0.35, [1760, 1480, 1175, 988, 880, 740, 587]),
  knock(0.5, 260, 1),
];
/** Steps at the door. */
const STEPS: Note[] = [knock(0, 240, 1), knock(0.2, 220, 1), knock(0.4, 200, 1), [0.6, 370, 0.7, 0.55, 247]];

function Fan({ face, count }: { face: CardFace; count: number }) {
  const shown = Math.min(count, MOST_CARDS);
  return Array.from({ length: shown }, (_, i) => (
    <span key={i} class="moment-card" style={{ "--place": i - (shown - 1) / 2, "--order": i }}>
      <MiniCard face={face} size={30} />
    </span>
  ));
}

function monopoly({ seat, resource, taken }: Schemas["Monopolised"], view: GameView): Moment {
  const count = taken.reduce((sum, each) => sum + each, 0);
  const words = count === 0 ? "nothing" : seat === view.seat ? "mine" : "theirs";
  return {
    name: "monopoly",
    title: t("moment.monopoly.title"),
    text: t(`moment.monopoly.${words}`, {
      name: seatAt(view.seats, seat).name,
      cards: wordCards({ [resource]: count }),
      resource: t(`common.resource.${resource}`),
    }),
    picture: count ? <Fan face={resource} count={count} /> : <Icon name="dev-monopoly" size="4.5em" />,
    sound: SWEEP,
  };
}

/** For those whom it costs cards, and for whoever only watches. */
function seven({ seats }: Schemas["DiscardsDue"], view: GameView): Moment | undefined {
  if (view.seat !== null && !seats.includes(view.seat)) return;
  const owed =
    view.turn.step === "discard" && view.turn.waiting.find(({ seat }) => seat === view.seat)?.count;
  const names = listOf(seats.map((seat) => seatAt(view.seats, seat).name));
  const theirs = t(seats.length > MOST_NAMES ? "moment.seven.many" : "moment.seven.theirs", {
    names,
    count: seats.length,
  });
  const mine = owed
    ? t("moment.seven.mine", { cards: t("common.cards", { count: owed }) })
    : t("moment.seven.half");
  return {
    name: "seven",
    title: t("moment.seven.title"),
    text: view.seat === null ? theirs : mine,
    picture: (
      <>
        <Fan face="resource" count={4} />
        <Icon name="robber" size="4.5em" />
      </>
    ),
    sound: STEPS,
  };
}

export function momentOf(event: TableEvent, view: GameView): Moment | undefined {
  switch (event.type) {
    case "award_moved": {
      const icon = event.award === "longest_road" ? "badge-road" : "badge-army";
      return awardMoment(t(`moment.award.${event.award}`), icon, event, view);
    }
    case "monopolised":
      return monopoly(event, view);
    case "discards_due":
      return seven(event, view);
    default:
      return askModules((module) => module.moment?.(event, view));
  }
}

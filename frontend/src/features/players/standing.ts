/** All that a panel or a chip says about one seat. */

import type { IconName } from "../../art";
import type { Schemas } from "../../platform/net";
import { hasWords, t } from "../../platform/words";
import type { Badge } from "../game/ClientModule";
import { isExtraTurn, type Scene, seatAt, waitsFor } from "../game/model";
import { modules } from "../game/modules";
import type { Clock } from "./Countdown";

export interface Company {
  scene: Scene;
  me?: number | null;
  /** The victory point cards that the viewer may see, by seat. */
  hidden?: readonly (number | undefined)[];
  /** Only at a live table. */
  live?: { seats: readonly Schemas["Occupant"][]; away: readonly number[]; clock: Clock };
}

export interface Figure extends Badge {
  count: number;
  warn?: boolean;
  /** The award that it has earned. */
  award?: string;
}

export type Standing = ReturnType<typeof standingOf>;

function badgesOf({ scene, live }: Company, seat: number, player: Schemas["PlayerView"]): Badge[] {
  const occupant = live?.seats[seat];
  const playing = scene.turn.round > 0 && scene.turn.step !== "over";
  const all: [unknown, IconName, string][] = [
    [occupant?.stand_in, "ui-bot", t("game.player.standIn")],
    [scene.awards.longest_road === seat, "badge-road", t("common.longestRoad")],
    [scene.awards.largest_army === seat, "badge-army", t("common.largestArmy")],
    [player.shielded && playing, "shield", t("game.player.shielded")],
    [
      occupant?.bot && !occupant.stand_in,
      "ui-bot",
      t("game.player.bot", { level: t(`common.level.${occupant?.bot}`) }),
    ],
  ];
  return [
    ...all.filter(([applies]) => applies).map(([, icon, label]) => ({ icon, label })),
    ...modules.value.flatMap((module) => module.badges?.(scene, seat) ?? []),
  ];
}

function figuresOf({ awards }: Scene, seat: number, player: Schemas["PlayerView"]): Figure[] {
  const figure = (icon: IconName, what: string, count: number) => ({
    icon,
    count,
    label: t(`game.player.${what}`, { count }),
  });
  const held = (holder: number | null, award: string) => (holder === seat ? t(`common.${award}`) : undefined);
  return [
    { ...figure("back-resource", "cards", player.hand_size), warn: player.over_limit },
    figure("back-dev", "unplayed", player.unplayed_cards),
    { ...figure("dev-knight", "knights", player.knights), award: held(awards.largest_army, "largestArmy") },
    { ...figure("road", "road", player.road_length), award: held(awards.longest_road, "longestRoad") },
  ];
}

function statusOf({ scene, me }: Company, seat: number, player: Schemas["PlayerView"], away: boolean) {
  const { step, kind } = scene.turn;
  if (away) return t("game.player.away");
  if (step === "order" && player.order_rolls.length) {
    return t("game.player.rolled", { totals: player.order_rolls.join(", ") });
  }
  if (!waitsFor(scene, seat)) return null;
  if (hasWords(`game.player.${step}`)) return t(`game.player.${step}`);
  if (isExtraTurn(scene)) return t(`game.turn.${kind}`);
  return t(seat === me ? "game.turn.mine" : "game.player.playing");
}

export function standingOf(company: Company, seat: number, player: Schemas["PlayerView"]) {
  const { scene, me, hidden, live } = company;
  const occupant = live?.seats[seat];
  const isPerson = occupant && (occupant.bot === null || occupant.stand_in);
  const online = isPerson ? !occupant.left && !live.away.includes(occupant.id) : undefined;
  return {
    ...seatAt(scene.seats, seat),
    seat,
    player,
    online,
    mine: seat === me,
    active: scene.turn.step !== "over" && (scene.turn.seat === seat || waitsFor(scene, seat)),
    points: player.points + player.victory_cards,
    hiddenPoints: player.victory_cards ? 0 : (hidden?.[seat] ?? 0),
    orderRoll: scene.turn.step === "order" ? player.order_rolls.at(-1) : undefined,
    status: statusOf(company, seat, player, online === false && !occupant?.stand_in),
    badges: badgesOf(company, seat, player),
    figures: figuresOf(scene, seat, player),
    clock: live?.clock,
  };
}

/** The parts of the count: the island with the winner's buildings lit, the cards that turn, and the tally. */

import { useMemo } from "preact/hooks";
import { type Colour, fontOf, Icon, pieceMarkup } from "../../art";
import { Board, type Piece } from "../../board";
import { chartOf } from "../../board/chart";
import { boxAround, pointOf } from "../../board/geometry";
import type { GameView } from "../../platform/net";
import { hasWords, t } from "../../platform/words";
import { Avatar, birdOf, classes } from "../../ui";
import type { FaceDown } from "../game/ClientModule";
import { seatAt } from "../game/model";
import { piecesOf } from "../game/pieces";
import { ScorePicture } from "../results/ScorePicture";
import { type Gain, HIDDEN, pointsAfter, totalOf } from "./count";
import "./counting.css";

/** In the board's units: the width of the base island, and the room that a lit building needs around it. */
const USUAL_WIDTH = 1100;
const LIT_RADIUS = 130;
const CLOSEST = 1.3;

function litBuilding({ source, points, at = "" }: Gain, colour: Colour, scale: number): Piece {
  const markup = `<g transform="scale(${scale})">
    <circle r="70" fill="#f6bd45" opacity=".3"/><circle r="54" fill="#f8cf6e" stroke="#fffaf0" stroke-width="5"/>
    <g transform="scale(1.35)">${pieceMarkup(source === "cities" ? "city" : "settlement", colour)}</g>
    <rect x="-38" y="-106" width="76" height="52" rx="26" fill="#fffdf7"/>
    <text y="-66" text-anchor="middle" ${fontOf("serif")} font-size="42" font-weight="700" fill="#2b2320">+${points}</text></g>`;
  return {
    kind: "counted",
    at,
    drawing: { box: [-72 * scale, -108 * scale, 144 * scale, 180 * scale], markup },
  };
}

export function Island({ view, gains }: { view: GameView; gains: readonly Gain[] }) {
  const { box } = chartOf(view.board);
  const scale = Math.max(1, box.width / USUAL_WIDTH) ** 0.6;
  const standing = useMemo(() => piecesOf(view), [view.game]);
  const lit = gains
    .filter(({ at }) => at)
    .map((gain) => litBuilding(gain, seatAt(view.seats, gain.seat).colour, scale));
  const homes = view.winners.flatMap((seat) => [
    ...(view.pieces[seat]?.settlements ?? []),
    ...(view.pieces[seat]?.cities ?? []),
  ]);
  const sight = homes.length
    ? boxAround(homes.map((at) => ({ ...pointOf(at), radius: LIT_RADIUS * scale })))
    : box;
  const camera = {
    "--unit": `min(100cqw / ${box.width}, 100cqh / ${box.height})`,
    "--zoom": Math.min(CLOSEST, box.width / sight.width, box.height / sight.height),
    "--across": box.x + box.width / 2 - sight.x - sight.width / 2,
    "--down": box.y + box.height / 2 - sight.y - sight.height / 2,
  };
  return (
    <div class="win-island" style={camera}>
      <Board
        map={view.board}
        pieces={[...standing, ...lit]}
        robber={view.robber}
        pirate={view.pirate}
        still
      />
    </div>
  );
}

export function Cards({ view, deck, turned }: { view: GameView; deck: FaceDown; turned: number }) {
  const { length } = deck.cards;
  const rows = length > 3 ? 2 : 1;
  return (
    <div class="win-cards" style={{ "--rows": rows, "--columns": Math.ceil(length / rows) }}>
      {deck.cards.map(({ seat, label }, i) => {
        const who = seatAt(view.seats, seat);
        return (
          <div key={i} class="win-card" data-turned={i < turned} data-back={deck.back}>
            <div class="win-card-back">
              <Icon name={deck.back} size="100%" />
            </div>
            <div class="win-card-face">
              <Icon name={deck.face} size="100%" />
              <b class="serif">{label}</b>
            </div>
            <p>
              <Avatar colour={who.colour} bird={birdOf(who)} size="1.3em" />
              <bdi data-abridged>{who.name}</bdi>
            </p>
          </div>
        );
      })}
    </div>
  );
}

interface TallyProps {
  view: GameView;
  seat: number;
  gains: readonly Gain[];
  /** The source that is being counted. */
  source?: string;
  /** The target, if it was reached. */
  target?: number;
}

export function Tally({ view, seat, gains, source: current, target }: TallyProps) {
  const { name, colour } = seatAt(view.seats, seat);
  const points = pointsAfter(view, gains, seat);
  const lines = view.scores[seat] ?? [];
  return (
    <div class="win-tally" data-testid="tally" aria-hidden="true">
      <p class="win-sum">
        <b class="serif">{points}</b>
        <span>
          <span class="serif">
            {target
              ? t("win.outOf", { target: t("common.points", { count: target }) })
              : t("win.points", { count: points })}
          </span>
          <bdi>{name}</bdi>
        </span>
      </p>
      <div class="win-pips">
        {Array.from({ length: totalOf(view, seat) }, (_, i) => (
          <span key={i} class={classes(i < points && "lit")} />
        ))}
      </div>
      <ul class="win-sources" data-many={lines.length > 5 || undefined}>
        {lines.map(({ source, points: inAll, count }) => {
          const counted = gains.reduce(
            (sum, gain) => sum + (gain.seat === seat && gain.source === source ? gain.points : 0),
            0,
          );
          const words = `win.source.${source}`;
          return (
            <li key={source} class={classes(!counted && "waiting", source === current && "current")}>
              <span class="win-source-picture">
                <ScorePicture source={source} colour={colour} />
              </span>
              <b class="serif">{counted ? `+${counted}` : "?"}</b>
              {counted && source !== HIDDEN && hasWords(`${words}_one`)
                ? t(words, { count: (counted * count) / inAll })
                : t(source === HIDDEN ? "win.hidden" : `result.score.${source}`)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

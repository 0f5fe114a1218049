/** A decision's position, and its two lines of moves. */

import { Board } from "../../board";
import type { Piece } from "../../board/types";
import { wordCards } from "../../features/game/cards";
import { inOrder, type Seated, seatAt } from "../../features/game/model";
import { piecesOf } from "../../features/game/pieces";
import { placesOf } from "../../features/hints/HintButton";
import type { Scene } from "../../features/replays/film";
import { OpenCards } from "../../features/replays/panels";
import { Who } from "../../features/results/parts";
import type { Move } from "../../platform/net";
import { t } from "../../platform/words";
import type { Decision } from "./review";
import { wordLines } from "./wording";

const BUILT = {
  build_road: "road",
  build_ship: "ship",
  build_settlement: "settlement",
  build_city: "city",
} as const;

interface Props {
  scene: Scene & { seats: readonly Seated[] };
  seat: number;
  decision: Decision;
}

/** The seat's hand. A trade has its partner's too, and it and the robber have everyone's points. */
export function Position({ scene, seat, decision: { topic, played } }: Props) {
  const { seats } = scene;
  const [move] = played;
  const offer = scene.offers.find(({ id }) => move && "offer" in move && id === move.offer);
  const partner = move?.do === "close_trade" ? move.partner : offer?.seat;
  const [give, get] = offer?.seat === seat ? [offer.give, offer.get] : [offer?.get, offer?.give];
  const holders = partner === undefined ? [seat] : [seat, partner];
  if (topic === "site" || topic === "path") return null;
  return (
    <div class="review-position">
      {partner !== undefined && give && get && (
        <p>
          {t("review.trade", {
            name: seatAt(seats, partner).name,
            give: wordCards(give),
            get: wordCards(get),
          })}
        </p>
      )}
      <div class="review-hands">
        {holders.map((each) => (
          <OpenCards key={each} scene={scene} seats={seats} viewer={each} />
        ))}
      </div>
      {(topic === "trade" || topic === "robber") && (
        <ul class="review-scores" aria-label={t("review.scores")}>
          {inOrder(scene).map((each) => (
            <li key={each}>
              <Who {...seatAt(seats, each)} size={18} />
              <b>{t("review.points", { count: scene.players[each]?.points })}</b>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

const marksOf = (moves: readonly Move[]) =>
  `${moves.flatMap((move) => placesOf(move).map((place) => move.do + place)).sort()}`;

export function Lines({ scene, seat, decision }: Props) {
  const { played, other, cost } = decision;
  const words = wordLines(decision, scene.seats);
  const differ = marksOf(played) !== marksOf(other);
  const sides = [
    { title: t("review.played"), said: words.played, moves: played },
    { title: t(cost < 0 ? "review.obvious" : "review.better"), said: words.other, moves: other },
  ];
  return (
    <>
      {words.both.length > 0 && (
        <div>
          <h3>{t(words.isElsewhere ? "review.bothElsewhere" : "review.both")}</h3>
          <Moves said={words.both} />
        </div>
      )}
      <div class="review-lines">
        {sides.map(({ title, said, moves }) => (
          <figure key={title}>
            <figcaption>
              <h3>{title}</h3>
              <Moves said={said} />
            </figcaption>
            {differ && <After scene={scene} seat={seat} moves={moves} />}
          </figure>
        ))}
      </div>
      {!differ && decision.topic !== "trade" && <After scene={scene} seat={seat} moves={played} />}
    </>
  );
}

function Moves({ said }: { said: readonly string[] }) {
  return (
    said.length > 0 && (
      <ul class="review-moves">
        {said.map((each) => (
          <li key={each}>{each}</li>
        ))}
      </ul>
    )
  );
}

function After({ scene, seat, moves }: Omit<Props, "decision"> & { moves: readonly Move[] }) {
  const { colour } = seatAt(scene.seats, seat);
  const built = moves.flatMap((move): Piece[] =>
    move.do in BUILT && "at" in move
      ? [{ kind: BUILT[move.do as keyof typeof BUILT], at: move.at, colour }]
      : [],
  );
  const kept = piecesOf(scene).filter(
    (piece) => "drawing" in piece || !built.some(({ at }) => at === piece.at),
  );
  return (
    <div class="review-board">
      <Board
        map={scene.board}
        pieces={[...kept, ...built]}
        robber={moves.find((move) => move.do === "move_robber")?.to ?? scene.robber}
        pirate={moves.find((move) => move.do === "move_pirate")?.to ?? scene.pirate}
        highlight={moves.flatMap(placesOf)}
        still
      />
    </div>
  );
}

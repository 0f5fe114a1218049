import { useState } from "preact/hooks";
import { Board } from "../../board";
import type { Piece } from "../../board/types";
import { Form, PasswordField } from "../../features/forms/Form";
import { wordCards } from "../../features/game/cards";
import { type Seated, seatAt } from "../../features/game/model";
import { piecesOf } from "../../features/game/pieces";
import { placesOf, wordMove } from "../../features/hints/HintButton";
import type { Scene } from "../../features/replays/film";
import { OpenCards } from "../../features/replays/panels";
import { writeLink } from "../../features/replays/scenes";
import { navigate, paths } from "../../platform/browser/router";
import { api, type Move } from "../../platform/net";
import { attempt } from "../../platform/net/attempts";
import { keepToken } from "../../platform/net/tokens";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { change, type Decision, type Review } from "./review";
import { wordRound } from "./Swings";

const BUILT = {
  build_road: "road",
  build_ship: "ship",
  build_settlement: "settlement",
  build_city: "city",
} as const;

type SeatedScene = Scene & { seats: readonly Seated[] };

interface DecisionsProps {
  code: string;
  game: number;
  seat: number;
  report: Review["seats"][number];
  scenes: readonly Scene[];
  seats: readonly Seated[];
}

/** One seat's costliest decisions and its best one, with one of them open. */
export function Decisions({ code, game, seat, report, scenes, seats }: DecisionsProps) {
  const all = [...report.costliest, ...(report.best ? [report.best] : [])];
  const [open, setOpen] = useState(all[0]);
  const filmed = open && scenes[open.move];
  if (!open || !filmed) return <p>{t("review.nothing")}</p>;
  const scene = { ...filmed, seats };
  const isBest = open === report.best;
  const playOn = async ({ password }: Record<string, string>) => {
    const request = { params: { path: { code, n: game } }, body: { moves: open.move, seat, password } };
    const { data, refusal } = await attempt(["play-on", code, game, open.move, seat], (headers) =>
      api.POST("/api/tables/{code}/games/{n}/play-on", { ...request, headers }),
    );
    if (!data) return refusal;
    keepToken(data.code, data.token);
    navigate(paths.table(data.code));
    return undefined;
  };
  return (
    <>
      {report.costliest.length === 0 && <p>{t("review.noMistake")}</p>}
      <div class="review-choices">
        {all.map((each) => (
          <button type="button" key={each.move} aria-pressed={each === open} onClick={() => setOpen(each)}>
            <b class={each === report.best ? "good" : "bad"}>{change(-each.cost)}</b>
            {t(each === report.best ? "review.best" : "review.costly")}
            <span class="soft">{wordRound(each.round)}</span>
          </button>
        ))}
      </div>
      <div class="review-decision" data-testid="decision" aria-live="polite">
        <p class="review-reason serif">{t(`review.reason.${open.reason}`)}</p>
        <p class="soft">
          {t(isBest ? "review.gained" : "review.cost", {
            change: change(Math.abs(open.cost)).replace("+", ""),
          })}
        </p>
        <OpenCards scene={scene} seats={seats} viewer={seat} />
        <Offered scene={scene} decision={open} />
        <div class="review-lines">
          <Line
            title={t(isBest ? "review.both" : "review.played")}
            scene={scene}
            seat={seat}
            moves={open.played}
          />
          {!isBest && <Line title={t("review.better")} scene={scene} seat={seat} moves={open.better} />}
        </div>
      </div>
      <Form submit={playOn}>
        <PasswordField />
        <div class="wrapped-buttons">
          <Button type="submit" kind="primary" icon="ui-again" data-testid="play-on">
            {t("review.playOn")}
          </Button>
          <a class="btn" href={paths.replay(code, game) + writeLink(open.move, seat)}>
            {t("review.inReplay")}
          </a>
        </div>
        <p class="soft result-note">{t("review.playOnNote")}</p>
      </Form>
    </>
  );
}

function Offered({ scene, decision }: { scene: SeatedScene; decision: Decision }) {
  const answered = decision.played.find((move) => "offer" in move)?.offer;
  const offer = scene.offers.find(({ id }) => id === answered);
  if (!offer) return null;
  const { name } = seatAt(scene.seats, offer.seat);
  return <p>{t("review.offer", { name, give: wordCards(offer.give), get: wordCards(offer.get) })}</p>;
}

/** Some moves, in words and on the board. */
function Line({
  title,
  scene,
  seat,
  moves,
}: {
  title: string;
  scene: SeatedScene;
  seat: number;
  moves: readonly Move[];
}) {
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
    <figure>
      <figcaption>
        <h3>{title}</h3>
        {moves.map((move) => wordMove(scene, move)).join(" ")}
      </figcaption>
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
    </figure>
  );
}

import { useRef, useState } from "preact/hooks";
import { percentagePoints } from "../../features/coaching/chance";
import { wayBack } from "../../features/coaching/wayBack";
import { Form, PasswordField } from "../../features/forms/Form";
import type { Seated } from "../../features/game/model";
import type { Scene } from "../../features/replays/film";
import { writeLink } from "../../features/replays/scenes";
import { navigate, paths } from "../../platform/browser/router";
import { api } from "../../platform/net";
import { attempt } from "../../platform/net/attempts";
import { keepToken } from "../../platform/net/tokens";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { Lines, Position } from "./Lines";
import type { Review } from "./review";
import { wordCost, wordDecision, wordRound } from "./wording";

interface DecisionsProps {
  code: string;
  game: number;
  seat: number;
  report: Review["seats"][number];
  scenes: readonly Scene[];
  seats: readonly Seated[];
}

/** One seat's mistakes and its best decision, with one of them open. */
export function Decisions({ code, game, seat, report, scenes, seats }: DecisionsProps) {
  const all = [...report.costliest, ...(report.best ? [report.best] : [])];
  const [opened, setOpened] = useState(0);
  const heading = useRef<HTMLParagraphElement>(null);
  const open = all[opened];
  const filmed = open && scenes[open.move];
  if (!open || !filmed) return <p>{t("review.nothing")}</p>;
  const scene = { ...filmed, seats };
  const isBest = open === report.best;
  const [reason, ...more] = wordDecision(open, seats);
  const show = (index: number) => {
    setOpened(index);
    // On a phone it would change out of sight.
    heading.current?.scrollIntoView({ block: "nearest" });
  };
  const playOn = async ({ password }: Record<string, string>) => {
    const request = { params: { path: { code, n: game } }, body: { moves: open.move, seat, password } };
    const { data, refusal } = await attempt(["play-on", code, game, open.move, seat], (headers) =>
      api.POST("/api/tables/{code}/games/{n}/play-on", { ...request, headers }),
    );
    if (!data) return refusal;
    keepToken(data.code, data.token);
    wayBack.value = { table: data.code, review: paths.review(code, game) };
    navigate(paths.table(data.code));
    return undefined;
  };
  return (
    <>
      <div class="review-choices">
        {all.map((each, index) => (
          <button type="button" key={each.move} aria-pressed={each === open} onClick={() => show(index)}>
            <b class={each === report.best ? "good" : "bad"}>
              {each === report.best ? "+" : "−"}
              {percentagePoints(each.cost)}
            </b>
            {t(each === report.best ? "review.best" : "review.costly")}
            <span class="soft">{wordRound(each.round)}</span>
          </button>
        ))}
      </div>
      <div class="review-decision" data-testid="decision" aria-live="polite">
        <p ref={heading} class="review-reason serif">
          {reason}
        </p>
        {more.length > 0 && <p>{more.join(" ")}</p>}
        <p class="soft">{wordCost(open)}</p>
        <Position scene={scene} seat={seat} decision={open} />
        <Lines scene={scene} seat={seat} decision={open} />
      </div>
      <Form submit={playOn}>
        <PasswordField />
        <div class="wrapped-buttons">
          <Button type="submit" kind="primary" icon="ui-again" data-testid="play-on">
            {t(isBest ? "review.playOn" : "review.tryAgain")}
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

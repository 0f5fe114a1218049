/** The end of a game: the winner's points are counted, what lay face down turns over, and the table applauds. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { pageVisible } from "../../platform/browser/visibility";
import type { GameView } from "../../platform/net";
import { playSound } from "../../platform/sounds";
import { language, t } from "../../platform/words";
import { Avatar, Button, birdOf, classes } from "../../ui";
import type { FaceDown } from "../game/ClientModule";
import { inOrder, seatAt } from "../game/model";
import { modules } from "../game/modules";
import { holdBubbles } from "../talk/bubbles";
import { Cards, Island, Tally } from "./Counting";
import { countOut, type Gain, hiddenPoints, pointsAfter, type Step, totalOf } from "./count";
import { noteWinPlayed } from "./due";
import { type Ending, Finale } from "./Finale";
import { pointNote, TURNING } from "./sounds";
import "./win.css";

function endingOf(view: GameView): Ending {
  if (view.stopped_by) return "vote";
  if (totalOf(view, view.winners[0] ?? 0) >= view.rules.target) return "target";
  return view.turn.turns_left == null ? "vote" : "lastRound";
}

function stepsOf(view: GameView): Step[] {
  const seats = hiddenPoints(view);
  const hidden: FaceDown = {
    heading: t("win.faceDown", { count: seats.length }),
    back: "back-dev",
    face: "dev-victory",
    cards: seats.map((seat) => ({ seat, label: t("win.onePoint") })),
  };
  return countOut(
    view,
    modules.value.flatMap((module) => module.faceDown?.(view) ?? []),
    hidden,
  );
}

function Scores({ view, gains, isOver }: { view: GameView; gains: readonly Gain[]; isOver: boolean }) {
  return (
    <ol class="win-scores" data-seats={view.players.length} aria-hidden={!isOver}>
      {inOrder(view).map((seat) => {
        const { name, colour } = seatAt(view.seats, seat);
        const points = pointsAfter(view, gains, seat);
        return (
          <li
            key={seat}
            class={classes("panel", view.winners.includes(seat) && "won")}
            data-anchor={`seat-${seat}`}
          >
            <Avatar colour={colour} bird={birdOf(seatAt(view.seats, seat))} size="2em" />
            <bdi data-abridged>{name}</bdi>
            <b key={points} class="serif">
              {points}
            </b>
          </li>
        );
      })}
    </ol>
  );
}

interface WinProps {
  view: GameView;
  onDone: () => void;
  /** It has no buttons, and ends by itself. */
  tv?: boolean;
}

export function Win({ view, onDone, tv = false }: WinProps) {
  const steps = useMemo(() => stepsOf(view), [view.game, language.value]);
  const [index, setIndex] = useState(0);
  const step = steps[index];
  const gains = steps.slice(0, index + 1).flatMap(({ gain }) => gain ?? []);
  const ending = endingOf(view);
  const skip = () => setIndex(steps.length);
  const main = useRef<HTMLElement>(null);

  // It waits for somebody to look, and only then counts as played.
  const isSeen = pageVisible.value;
  useLayoutEffect(() => {
    if (isSeen && !tv) noteWinPlayed(view);
  }, [isSeen]);
  useEffect(() => {
    if (!step || !isSeen) return;
    const { gain, turned = 0, seat } = step;
    if (gain?.seat === seat) playSound(pointNote(pointsAfter(view, gains, seat) / totalOf(view, seat)));
    if (turned > (steps[index - 1]?.turned ?? 0)) playSound(TURNING);
    const timer = setTimeout(() => setIndex((now) => Math.max(now, index + 1)), step.ms);
    return () => clearTimeout(timer);
  }, [index, isSeen]);
  // What is said during the count, such as a bird's last word, is read after it.
  useEffect(holdBubbles, [index]);
  // A screen reader reads the heading of each half, and the keys below reach the page.
  useLayoutEffect(() => main.current?.querySelector("h1")?.focus(), [!step]);

  function onKeyDown({ key, target, repeat }: KeyboardEvent) {
    const goesOn = (target as Element).matches("h1, main") && (key === "Enter" || key === " ");
    if (!repeat && (key === "Escape" || goesOn)) (step ? skip : onDone)();
  }

  return (
    <main
      ref={main}
      class={classes("win", tv && "on-tv")}
      data-testid="win"
      data-stage={step ? (step.deck ? "cards" : "count") : "won"}
      tabIndex={-1}
      onClick={step && skip}
      onKeyDown={onKeyDown}
    >
      <Scores view={view} gains={gains} isOver={!step} />
      {step ? (
        <>
          <h1 class="win-heading" tabIndex={-1}>
            {step.deck?.heading ?? t(`win.counting.${ending}`)}
          </h1>
          <div class="win-stage" aria-hidden="true">
            <Island view={view} gains={gains} />
            {step.deck && (
              <Cards key={step.deck.back} view={view} deck={step.deck} turned={step.turned ?? 0} />
            )}
          </div>
          <div class="win-dock">
            <Tally
              view={view}
              seat={step.seat}
              gains={gains}
              source={step.gain?.seat === step.seat ? step.gain.source : undefined}
              target={ending === "target" ? view.rules.target : undefined}
            />
            {!tv && (
              <Button kind="bare" data-testid="skip-count">
                {t("win.skip")}
              </Button>
            )}
          </div>
        </>
      ) : (
        <Finale view={view} ending={ending} tv={tv} onDone={onDone} />
      )}
    </main>
  );
}

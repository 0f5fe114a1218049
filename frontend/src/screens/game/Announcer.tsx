import { useEffect, useState } from "preact/hooks";
import { placeName } from "../../board";
import { playSound } from "../../features/effects";
import { speak } from "../../features/game/wording";
import { linesOfMove } from "../../features/log/lines";
import { isHeard } from "../../features/log/silence";
import { useTimeLeft } from "../../features/players/Countdown";
import { mayInterrupt } from "../../features/trade/deals";
import { type GameView, onUpdate, type Update } from "../../platform/net";
import { t } from "../../platform/words";

/** A screen reader needs a line to stay in the page until it has been spoken. */
const KEPT = 8;

function sentencesOf({ events, view }: Update): string[] {
  const { seats, board } = view;
  const told = events.filter(
    (event) => isHeard(event) && (view.status === "lobby" || mayInterrupt(view, event)),
  );
  return linesOfMove(told, seats).map((line) => {
    const at = line.placed && line.at?.at(-1);
    return at ? `${speak(line)}: ${placeName(board, at)}` : speak(line);
  });
}

/** Says each event to a screen reader, with the name of its place. */
export function Announcer({ view }: { view: GameView }) {
  const [said, setSaid] = useState<{ seq: number; text: string }[]>([]);
  useEffect(() => {
    const say = (update: Update) => {
      const text = sentencesOf(update).join(". ");
      if (text) setSaid((before) => [...before, { seq: update.seq, text }].slice(-KEPT));
    };
    return onUpdate(say);
  }, []);
  const hurry = useTimeLeft({ clock: view.clock, seat: view.seat })?.short;
  useEffect(() => {
    if (hurry) playSound("hurry");
  }, [hurry]);
  return (
    <div class="sr-only">
      <div role="log" aria-live="polite" data-testid="announcer">
        {said.map(({ seq, text }) => (
          <p key={seq}>{text}</p>
        ))}
      </div>
      <p role="alert">{hurry && t("help.hurry")}</p>
    </div>
  );
}

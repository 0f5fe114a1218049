import { type GameView, log } from "../../platform/net";
import { classes } from "../../ui";
import { sheet } from "../game/state";
import { speak } from "../game/wording";
import { LineWords } from "./LogLine";
import { linesOfMove } from "./lines";
import { isSpoken } from "./spoken";
import { gistOf, TalkEnd } from "./TalkLine";
import { talks } from "./talks";

const [RECENT_ENTRIES, RECENT_WITH_TALK] = [6, 100];
/** Past the first of these lengths a line is set smaller, and past the second its emblems stand for the names. */
const [LONG, TOO_LONG] = [44, 66];
/** About how many letters the end of a talk adds. */
const TALK_END = 15;

/** The last thing that happened, for a screen on which the log is out of sight. Talk has its own lane. */
export function Latest({ view, abridged }: { view: GameView; abridged?: boolean }) {
  const moves = log.value.slice(-RECENT_WITH_TALK).filter(({ events }) => !events.every(isSpoken));
  const lines = moves.slice(-RECENT_ENTRIES).flatMap(({ seq, events }) => {
    const talk = talks.value.get(seq);
    const told = talk ? [gistOf(talk)] : events.filter((event) => !isSpoken(event));
    return linesOfMove(told, view.seats).map((line) => ({ line, talk }));
  });
  const { line, talk } = lines.findLast(({ line: { tone } }) => tone !== "turn" && tone !== "rule") ?? {};
  if (!line) return <span />;
  const length = speak(line).length + (talk && !talk.closed ? TALK_END : 0);
  return (
    <button
      type="button"
      class={classes("latest", length > LONG && "long", length > TOO_LONG && "nameless")}
      data-abridged={abridged || undefined}
      onClick={() => {
        sheet.value = "log";
      }}
    >
      <span>
        <LineWords line={line} />
        {talk && <TalkEnd talk={talk} />}
      </span>
    </button>
  );
}

import { type GameView, log } from "../../platform/net";
import { classes } from "../../ui";
import { sheet } from "../game/state";
import { speak } from "../game/wording";
import { LineWords } from "./LogLine";
import { linesOfMove } from "./lines";
import { isHeard } from "./silence";
import { gistOf, TalkEnd } from "./TalkLine";
import { talks } from "./talks";

const RECENT_ENTRIES = 6;
/** Past the first of these lengths a line is set smaller, and past the second its emblems stand for the names. */
const [LONG, TOO_LONG] = [44, 66];
/** About how many letters the end of a talk adds. */
const TALK_END = 15;

/** The last thing that happened, for a screen on which the log is out of sight. */
export function Latest({ view }: { view: GameView }) {
  const lines = log.value.slice(-RECENT_ENTRIES).flatMap(({ seq, events }) => {
    const talk = talks.value.get(seq);
    const told = talk ? [gistOf(talk)] : events.filter(isHeard);
    return linesOfMove(told, view.seats).map((line) => ({ line, talk }));
  });
  const { line, talk } = lines.findLast(({ line: { tone } }) => tone !== "turn" && tone !== "rule") ?? {};
  if (!line) return <span />;
  const length = speak(line).length + (talk && !talk.closed ? TALK_END : 0);
  return (
    <button
      type="button"
      class={classes("latest", length > LONG && "long", length > TOO_LONG && "nameless")}
      data-abridged={line.key === "chat" || undefined}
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

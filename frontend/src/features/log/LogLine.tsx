import { Dice, Emblem } from "../../art";
import { listFormat } from "../../platform/words";
import { classes } from "../../ui";
import { CardRow } from "../game/CardRow";
import type { Seated } from "../game/model";
import { type Line, type Part, piecesOfLine } from "../game/wording";
import "../game/parts.css";
import "./log.css";

function People({ who }: { who: readonly Seated[] }) {
  const indexes = who.map((_, index) => `${index}`);
  const list = listFormat().formatToParts(indexes);
  return list.map(({ type, value }) => {
    const person = type === "element" && who[Number(value)];
    return person ? (
      <b key={value} class="log-person">
        <Emblem colour={person.colour} size={15} />
        <bdi>{person.name}</bdi>
      </b>
    ) : (
      value
    );
  });
}

function draw(part: Part) {
  if ("who" in part) return <People who={part.who} />;
  if ("cards" in part) return <CardRow cards={part.cards} spreadUpTo={3} />;
  return "dice" in part ? <Dice values={part.dice} size={18} /> : part.text;
}

export function LineWords({ line }: { line: Line }) {
  return <>{piecesOfLine(line).map(draw)}</>;
}

interface LogLineProps {
  line: Line;
  /** Called with the line's places while it is pointed at, and with none afterwards. */
  onPoint?: (places: readonly string[]) => void;
}

export function LogLine({ line, onPoint }: LogLineProps) {
  const { at, tone } = line;
  const shared = { class: classes("log-line", tone && `tone-${tone}`), "data-line": line.key };
  if (!at || !onPoint) {
    return (
      <p {...shared}>
        <LineWords line={line} />
      </p>
    );
  }
  const point = () => onPoint(at);
  return (
    <button
      type="button"
      {...shared}
      onClick={point}
      onFocus={point}
      onBlur={() => onPoint([])}
      // A line that scrolls in under a resting mouse is entered too, and nobody has pointed at it.
      onPointerMove={(move) => move.pointerType === "mouse" && point()}
      onPointerLeave={(move) => move.pointerType === "mouse" && onPoint([])}
    >
      <LineWords line={line} />
    </button>
  );
}

import type { Colour } from "../../art";
import { view } from "../../platform/net";
import { t } from "../../platform/words";
import { Avatar } from "../../ui";
import { openDialogs } from "../../ui/Dialog";
import { type Bubble, bubbles } from "./bubbles";
import { speaking } from "./Phrases";
import "./talk.css";

/** A member taps it to answer. The screen reader has had its words from the announcer. */
function Speech({ bubble, named }: { bubble: Bubble; named?: boolean }) {
  const { who, bird, text, mood, side, at = 0.5, said } = bubble;
  // The tail's place within its own side of the lane.
  const tail = side === "both" ? at : (at * 2) % 1;
  return (
    <div class="speech" data-side={side} style={{ "--at": `${tail * 100}%` }}>
      <button
        type="button"
        class="bubble"
        data-mood={mood}
        data-kind={said?.type}
        data-tailless={named || undefined}
        data-abridged
        disabled={view.peek()?.me.player === null}
        aria-label={t("chat.answer", { name: who.name, text })}
        onClick={() => {
          speaking.value = { to: bubble };
        }}
      >
        <Avatar colour={who.colour} bird={bird} size={bird ? 28 : 20} />
        <span class="bubble-words">
          {named && <b>{who.name} </b>}
          <bdi>{text}</bdi>
        </span>
      </button>
    </div>
  );
}

/** A dialog covers the screen, and shows the bubbles itself. */
const uncovered = () => (openDialogs.value > 0 ? [] : bubbles.value);

/** The room under a row of chips, which keeps its height when nobody speaks. */
export function TalkLane() {
  return (
    <div class="talk-lane">
      {uncovered().map((bubble) => (
        <Speech key={bubble.key} bubble={bubble} named={bubble.at === undefined} />
      ))}
    </div>
  );
}

/** A player's bubble inside their own panel, where it covers neither their score nor the board. */
export function PanelTalk({ colour }: { colour: Colour }) {
  const bubble = uncovered().find(({ who, at }) => who.colour === colour && at !== undefined);
  return (
    bubble && (
      <div class="panel-talk" data-floats>
        <Speech key={bubble.key} bubble={bubble} />
      </div>
    )
  );
}

export function TalkOverDialog() {
  return (
    <div class="dialog-talk">
      {bubbles.value.map((bubble) => (
        <Speech key={bubble.key} bubble={bubble} named />
      ))}
    </div>
  );
}

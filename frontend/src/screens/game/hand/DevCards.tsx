import { Card, DevIcon } from "../../../art";
import { IDLE, intend, intent } from "../../../features/game/state";
import type { GameView } from "../../../platform/net";
import { t } from "../../../platform/words";
import { classes } from "../../../ui";

const heldCount = (view: GameView) => view.cards.reduce((sum, { count }) => sum + count, 0);

/** Each kind that the player holds. A tap says what it does, and offers to play it. */
export function DevCards({ view }: { view: GameView }) {
  const current = intent.value;
  const first = view.cards.find(({ why_not }) => why_not === null) ?? view.cards[0];
  return (
    <div class="dev-cards" data-kinds={view.cards.length}>
      {view.cards.map(({ card, count, why_not }) => {
        const chosen = current.kind === "card" && current.card === card;
        const playable = why_not === null && card !== "victory_point";
        return (
          <button
            type="button"
            key={card}
            class={classes(playable && "playable")}
            data-card={card}
            title={t(`common.card.${card}`)}
            aria-pressed={chosen}
            aria-keyshortcuts={card === first?.card ? "D" : undefined}
            onClick={() => intend(chosen ? IDLE : { kind: "card", card })}
          >
            <Card face={card} label={t(`game.cards.short.${card}`)} count={count > 1 ? count : undefined} />
          </button>
        );
      })}
    </div>
  );
}

/** On a phone, all development cards are one stack at the end of the hand. */
export function DevStack({ view }: { view: GameView }) {
  const count = heldCount(view);
  const [only, second] = view.cards;
  const open = intent.value.kind === "card" || intent.value.kind === "cards";
  const playable = view.cards.some(({ card, why_not }) => why_not === null && card !== "victory_point");
  return (
    <button
      type="button"
      class={classes("dev-stack", playable && "playable", second && "mixed")}
      data-action="cards"
      aria-pressed={open}
      aria-keyshortcuts="D"
      disabled={!only}
      onClick={() =>
        intend(open || !only ? IDLE : second ? { kind: "cards" } : { kind: "card", card: only.card })
      }
    >
      <Card face={only && !second ? only.card : "development"} label={t("game.cards.stack")} count={count} />
      {second && (
        <span class="dev-stack-faces">
          {view.cards.slice(0, 2).map(({ card }) => (
            <DevIcon key={card} card={card} size={28} />
          ))}
        </span>
      )}
    </button>
  );
}

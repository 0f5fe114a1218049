import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Dice, Emblem } from "../../../art";
import { can } from "../../../features/game/model";
import { askModules, modules } from "../../../features/game/modules";
import { act, intent, placed } from "../../../features/game/state";
import { HintButton, offersHint } from "../../../features/hints/HintButton";
import { opens } from "../../../features/table/sheet";
import { busy, type GameView, log, sent } from "../../../platform/net";
import { t } from "../../../platform/words";
import { classes, IconButton } from "../../../ui";
import { SteadyButton } from "../../../ui/SteadyButton";
import { useSettled } from "../../../ui/useSettled";
import { buttonsOf } from "./buttons";
import { promptOf } from "./prompt";
import "./turn.css";

/** Past this many letters the prompt is set smaller, so that it fits two lines. */
const LONG_PROMPT = 32;

const rolling = computed(() => sent.value?.do === "roll");
const undoing = computed(() => sent.value?.do === "undo");

/** Until the first turn's roll, the dice show the player's own roll for the order. */
function orderRoll({ seat, players }: GameView) {
  if (!players[seat ?? -1]?.order_rolls.length) return undefined;
  const rolls = log.value.flatMap(({ events }) => events.filter((event) => event.type === "order_rolled"));
  return rolls.findLast((roll) => roll.seat === seat)?.dice;
}

export function TurnDice({ view, size }: { view: GameView; size: number }) {
  const { turn } = view;
  const dice = turn.dice ?? orderRoll(view);
  const label = dice ? t("game.dice", { total: dice[0] + dice[1] }) : undefined;
  return (
    <button
      type="button"
      class="dice-button"
      data-action="dice"
      title={t("game.diceChart")}
      aria-label={[label, t("game.diceChart")].filter(Boolean).join(". ")}
      onClick={opens("dice")}
    >
      <Dice
        class={classes(!turn.rolled && turn.step !== "order" && "stale", rolling.value && "shaken")}
        values={dice ?? []}
        size={size}
        data-anchor="dice"
      />
    </button>
  );
}

function UndoButton({ view }: { view: GameView }) {
  if (!can(view, "undo")) return null;
  return (
    <IconButton
      icon="ui-undo"
      label={t("game.button.undo")}
      data-action="undo"
      aria-busy={undoing}
      aria-keyshortcuts="U"
      onClick={() => act({ do: "undo" })}
    />
  );
}

/** The other player whom the prompt names. Six chips have no room for names, so the emblem ties the two. */
function onlyOneAwaited({ turn, seat, seats, paused }: GameView) {
  const [wait, another] = turn.waiting;
  const named = wait && !another && wait.seat !== seat && paused === null && intent.value.kind === "idle";
  return named ? seats[wait.seat] : undefined;
}

/** The prompt, with the turn's small tools beside it. */
export function PromptLine({ view }: { view: GameView }) {
  const prompt = promptOf(view, intent.value, placed.value);
  const awaited = onlyOneAwaited(view);
  const tools = modules.value.map((module) => module.tool?.(view));
  return (
    <div
      class={classes(
        "prompt-line",
        (can(view, "undo") || tools.some(Boolean) || offersHint(view)) && "tooled",
      )}
    >
      <UndoButton view={view} />
      <p
        class={classes("prompt serif", prompt.length > LONG_PROMPT && "long")}
        data-testid="prompt"
        role="status"
        tabIndex={-1}
      >
        {awaited && <Emblem colour={awaited.colour} size={20} />}
        {prompt}
      </p>
      {tools}
      <HintButton view={view} />
    </div>
  );
}

/** What takes the primary button's place must not take a second tap that was meant for the button. */
function Slot({ meaning, children }: { meaning: string; children: ComponentChildren }) {
  return (
    <div class="button-slot" inert={!useSettled(meaning)}>
      {children}
    </div>
  );
}

interface ButtonRowProps {
  view: GameView;
  /** Stands in the primary button's place while there is nothing to press. */
  idle: ComponentChildren;
}

export function ButtonRow({ view, idle }: ButtonRowProps) {
  const { secondary, primary } = buttonsOf(view, intent.value);
  const ofModule = askModules((module) => module.whileWaiting?.(view));
  return (
    <div class="button-row">
      <SteadyButton
        class="secondary"
        icon={secondary.icon}
        meaning={secondary.name}
        expected={secondary.name !== "trade"}
        ownKey
        data-action={secondary.name}
        data-marked={secondary.marked || undefined}
        aria-keyshortcuts={secondary.key}
        disabled={!secondary.run}
        onPress={() => (secondary.name === "trade" || !busy.peek()) && secondary.run?.()}
      >
        {secondary.label}
      </SteadyButton>
      {primary ? (
        <SteadyButton
          kind="primary"
          icon={primary.icon}
          meaning={`${primary.name} ${view.turn.number}`}
          expected={primary.name === "confirm"}
          ownKey
          data-action={primary.name}
          aria-keyshortcuts={primary.key}
          aria-busy={busy}
          disabled={!primary.run}
          onPress={() => primary.run?.()}
        >
          {primary.label}
        </SteadyButton>
      ) : (
        <Slot meaning={ofModule ? "module" : "idle"}>{ofModule || idle}</Slot>
      )}
    </div>
  );
}

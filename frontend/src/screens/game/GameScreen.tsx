import { computed } from "@preact/signals";
import { isRound } from "../../board/geometry";
import { useEffects } from "../../features/effects";
import { hasSea } from "../../features/game/model";
import { closeSheet, placed, sheet } from "../../features/game/state";
import { useMissed } from "../../features/log/missed";
import { PersonalNews } from "../../features/log/news/PersonalNews";
import { PlayerDialog } from "../../features/players/PlayerDialog";
import { useBackCloses } from "../../platform/browser/history";
import { layout } from "../../platform/browser/viewport";
import { dueMessages, dueQuestions } from "../../platform/messages";
import { busy, type GameView, seq } from "../../platform/net";
import { Announcer } from "./Announcer";
import { KeysDialog } from "./help/KeysDialog";
import { useShortcuts } from "./help/shortcuts";
import { useTips } from "./help/tips";
import { Laptop } from "./layouts/Laptop";
import { Phone } from "./layouts/Phone";
import { GameBoard } from "./turn/GameBoard";
import { pressGuards, useFocusKept } from "./turn/input";
import { useUpkeep } from "./upkeep";

const placing = computed(() => placed.value.length === 1);
const openSheet = computed(() => (typeof sheet.value === "string" ? sheet.value : undefined));

/** For the styles. A `:has()` on the whole screen would style much of it anew at every tap. */
const asked = computed(() => {
  if (dueQuestions.value.length === 0) return undefined;
  return dueMessages.value.find(({ kind }) => kind !== "reply")?.kind === "offer" ? "beside-offer" : "alone";
});

function Sheets({ view }: { view: GameView }) {
  const shown = sheet.value;
  // The other sheets are dialogs, which see to it themselves.
  useBackCloses(closeSheet, shown === "trade" || shown === "log");
  if (shown === "keys") return <KeysDialog />;
  return shown && typeof shown === "object" ? <PlayerDialog view={view} seat={shown.seat} /> : null;
}

export function GameScreen({ view }: { view: GameView }) {
  useEffects();
  useUpkeep(view);
  useMissed();
  useTips(view);
  useShortcuts();
  useFocusKept();
  return (
    <main
      class="game"
      data-testid="game"
      data-layout={layout.value}
      data-open={openSheet}
      data-round={!hasSea(view) && isRound(view.board.hexes.map(({ at }) => at))}
      data-asked={asked}
      data-placing={placing}
      data-step={view.turn.step}
      data-busy={busy}
      data-seq={seq}
      {...pressGuards}
    >
      <GameBoard view={view} />
      {layout.value === "laptop" ? <Laptop view={view} /> : <Phone view={view} />}
      <Sheets view={view} />
      {view.seat !== null && <PersonalNews view={view} />}
      <Announcer view={view} />
    </main>
  );
}

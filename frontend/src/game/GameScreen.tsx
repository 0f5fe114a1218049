import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useBackCloses } from "../app/history";
import { lazy } from "../app/lazy";
import { isRound } from "../board/geometry";
import { useEffects } from "../effects";
import { withLaterWords } from "../i18n";
import { busy, type GameView, seq } from "../net";
import { useShortcuts } from "./help/shortcuts";
import { useTips } from "./help/tips";
import { Laptop } from "./layouts/Laptop";
import { Phone } from "./layouts/Phone";
import { Announcer } from "./log/Announcer";
import { useMissed } from "./log/missed";
import { hasSea } from "./model";
import { PersonalNews } from "./news/PersonalNews";
import { layout } from "./screen";
import { closeSheet, placed, sheet } from "./state";
import { GameBoard } from "./turn/GameBoard";
import { pressGuards, useFocusKept } from "./turn/input";
import { useUpkeep } from "./upkeep";

const Dialogs = lazy(() => withLaterWords(import("./Dialogs")).then((module) => module.Dialogs));
const QUIET_MS = 2000;

const placing = computed(() => placed.value.length === 1);
const openSheet = computed(() => (typeof sheet.value === "string" ? sheet.value : undefined));

function Sheets({ view }: { view: GameView }) {
  const shown = sheet.value;
  // The other sheets are dialogs, which see to it themselves.
  useBackCloses(closeSheet, shown === "trade" || shown === "log");
  useEffect(() => {
    const timer = setTimeout(Dialogs.preload, QUIET_MS);
    return () => clearTimeout(timer);
  }, []);
  return shown ? <Dialogs view={view} /> : null;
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
      data-placing={placing}
      data-step={view.turn.step}
      data-busy={busy}
      data-seq={seq}
      {...pressGuards}
    >
      <GameBoard view={view} />
      {layout.value === "laptop" ? <Laptop view={view} /> : <Phone view={view} />}
      <Sheets view={view} />
      <PersonalNews view={view} />
      <Announcer view={view} />
    </main>
  );
}

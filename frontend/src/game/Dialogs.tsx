import type { GameView } from "../net";
import { KeysDialog } from "./help/KeysDialog";
import { PlayerDialog } from "./players/PlayerDialog";
import { sheet } from "./state";

export function Dialogs({ view }: { view: GameView }) {
  const shown = sheet.value;
  if (shown === "keys") return <KeysDialog />;
  return shown && typeof shown === "object" ? <PlayerDialog view={view} seat={shown.seat} /> : null;
}

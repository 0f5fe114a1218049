import { useEffect, useState } from "preact/hooks";
import type { GameView } from "../../platform/net";
import { Stowable } from "../../ui/Stowable";
import { sheet } from "../game/state";
import { MuteDialog, TradeForm } from "./later";
import { choosingMutes } from "./mutes";
import { useTradeNews } from "./news";
import { QuietAnswers } from "./QuietAnswers";
import { useTradeUpkeep } from "./upkeep";

/** One sheet for the bank and the players. It is built once the table is drawn, so that a tap has only to show it. */
export function TradeSheet({ view }: { view: GameView }) {
  useTradeUpkeep(view);
  useTradeNews();
  const [drawn, setDrawn] = useState(false);
  useEffect(() => setDrawn(true), []);
  return (
    <>
      <Stowable name="sheet-place" shown={sheet.value === "trade"}>
        {drawn && <TradeForm view={view} />}
      </Stowable>
      <QuietAnswers view={view} />
      {choosingMutes.value && <MuteDialog view={view} />}
    </>
  );
}

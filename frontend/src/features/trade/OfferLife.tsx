import { useEffect, useState } from "preact/hooks";
import { type GameView, presence, serverNow } from "../../platform/net";
import { t } from "../../platform/words";

const TICK_MS = 250;

/** How long a seat's offer lasts: until a bot stops waiting for answers, or else for the turn. */
export function OfferLife({ view, maker }: { view: GameView; maker: number }) {
  const deadline = maker === view.turn.seat ? presence.value.offer_deadline : null;
  const secondsLeft = () => Math.max(0, Math.floor(((deadline ?? 0) - serverNow()) / 1000));
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!deadline) return;
    const timer = setInterval(() => setTick(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [deadline]);
  return (
    <span class="deal-life" role={deadline ? "timer" : undefined}>
      {deadline ? t("trade.life.seconds", { seconds: secondsLeft() }) : t("trade.life.turn")}
    </span>
  );
}

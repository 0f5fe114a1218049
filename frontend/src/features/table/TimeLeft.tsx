import { useEffect, useState } from "preact/hooks";
import { serverNow } from "../../platform/net";
import { wordCountdown } from "../../platform/words/times";

/** The time until a moment on the server's clock. */
export function TimeLeft({ until }: { until: number }) {
  const secondsLeft = () => Math.max(0, Math.ceil((until - serverNow()) / 1000));
  const [, setShown] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShown(secondsLeft()), 250);
    return () => clearInterval(timer);
  }, [until]);
  return (
    <span class="time-left" role="timer">
      {wordCountdown(secondsLeft())}
    </span>
  );
}

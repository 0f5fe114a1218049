import { useEffect, useState } from "preact/hooks";
import { serverNow } from "../net";

/** Minutes and seconds until a moment on the server's clock. */
export function TimeLeft({ until }: { until: number }) {
  const secondsLeft = () => Math.max(0, Math.ceil((until - serverNow()) / 1000));
  const [, setShown] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShown(secondsLeft()), 250);
    return () => clearInterval(timer);
  }, [until]);
  const seconds = secondsLeft();
  return (
    <span class="time-left" role="timer">
      {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, "0")}
    </span>
  );
}

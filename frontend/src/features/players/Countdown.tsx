import { useEffect, useState } from "preact/hooks";
import { type Schemas, serverNow } from "../../platform/net";
import { wordCountdown } from "../../platform/words/times";
import { classes } from "../../ui";

export type Clock = Schemas["ClockView"] | null | undefined;

interface CountdownProps {
  clock: Clock;
  seat: number | null;
}

/** The time that the server still gives a seat, or null when it is not counting for that seat. */
export function useTimeLeft({ clock, seat }: CountdownProps) {
  const countdown = clock?.seats.find((each) => each.seat === seat);
  const deadline = countdown?.deadline;
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!deadline) return;
    const timer = setInterval(() => setTick(Math.ceil((deadline - serverNow()) / 1000)), 250);
    return () => clearInterval(timer);
  }, [deadline]);
  if (!clock || !countdown) return null;
  const left = Math.max(0, deadline ? deadline - serverNow() : countdown.remaining_ms);
  return {
    seconds: Math.ceil(left / 1000),
    share: Math.min(1, left / clock.total_ms),
    short: left <= clock.warning_ms,
  };
}

export function Countdown(props: CountdownProps) {
  const left = useTimeLeft(props);
  if (!left) return null;
  return (
    <span class={classes("countdown", left.short && "short")} role="timer">
      {wordCountdown(left.seconds)}
    </span>
  );
}

export function CountdownRing(props: CountdownProps) {
  const left = useTimeLeft(props);
  if (!left) return null;
  return (
    <svg class={classes("countdown-ring", left.short && "short")} viewBox="-24 -24 48 48" aria-hidden="true">
      <circle r="22" stroke="var(--line)" />
      <circle r="22" stroke="currentColor" pathLength="1" stroke-dasharray={`${left.share} 1`} />
    </svg>
  );
}

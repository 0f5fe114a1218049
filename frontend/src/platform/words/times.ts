import { language } from ".";

const HOUR = 3600;

/** "4:05", or "23 h" for what lasts longer than an hour. */
export function wordCountdown(seconds: number): string {
  if (seconds > HOUR) return `${Math.round(seconds / HOUR)} h`;
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** "Friday 8 January at 20:00", in this device's time zone. */
export function wordEvening(at: number, length: "long" | "short" = "long"): string {
  const day = { weekday: length, day: "numeric", month: length } as const;
  const locale = language.value === "en" ? "en-GB" : language.value;
  return new Date(at).toLocaleString(locale, { ...day, hour: "2-digit", minute: "2-digit" });
}

import { language } from ".";

const HOUR = 3600;

/** "4:05", or "23 h" for what lasts longer than an hour. */
export function wordCountdown(seconds: number): string {
  if (seconds > HOUR) return `${Math.round(seconds / HOUR)} h`;
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export function wordDate(at: number, parts: Intl.DateTimeFormatOptions): string {
  return new Date(at).toLocaleString(language.value === "en" ? "en-GB" : language.value, parts);
}

/** "Friday 8 January at 20:00", in this device's time zone. */
export function wordEvening(at: number, length: "long" | "short" = "long"): string {
  const day = { weekday: length, day: "numeric", month: length } as const;
  return wordDate(at, { ...day, hour: "2-digit", minute: "2-digit" });
}

/** "1 h 10 min" */
export const wordMinutes = (minutes: number): string =>
  [minutes >= 60 && `${Math.floor(minutes / 60)}\u00a0h`, minutes % 60 && `${minutes % 60}\u00a0min`]
    .filter(Boolean)
    .join("\u00a0");

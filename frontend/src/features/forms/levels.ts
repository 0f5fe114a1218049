/** The levels of bot that people are offered. */
export const LEVELS = ["easy", "normal", "hard", "master"] as const;

import { stored } from "./storage";

export const playerName = stored("name", "");
export const muted = stored("muted", false);
export const showTips = stored("tips", true);
export const askOverLimit = stored("ask-over-limit", true);

/** The seats, by `seatKey`, for which this device has asked for notifications. */
export const notifiedSeats = stored<string[]>("notified", []);

/** The names whose chat this browser hides. */
export const silenced = stored<string[]>("silenced", []);

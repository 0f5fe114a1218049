import { computed } from "@preact/signals";
import { stored } from "./storage";

export const playerName = stored("name", "");
export const muted = stored("muted", false);
export const showTips = stored("tips", true);
export const chatter = stored("chatter", true);
export const askOverLimit = stored("ask-over-limit", true);

/** Until the player sets it apart, it goes with the sound. */
export const buzzChoice = stored<boolean | null>("buzz", null);
export const buzzes = computed(() => buzzChoice.value ?? !muted.value);

/** The seats, by `seatKey`, for which this device has asked for notifications. */
export const notifiedSeats = stored<string[]>("notified", []);

/** The names whose chat this browser hides. */
export const silenced = stored<string[]>("silenced", []);

export { Board } from "./Board";
export { focusTargets } from "./Choices";
export { flashHexes, placeOnScreen } from "./Flash";
export { placeName } from "./naming";
export type * from "./types";

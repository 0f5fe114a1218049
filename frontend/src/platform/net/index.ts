export { answerTo, api } from "./api";
export { type Asked, asked } from "./asked";
export { askHint, busy, loadEarlier, send, sendMove, sendQuietly, sent } from "./commands";
export { showOutcome, showRefusal, wordRefusal } from "./refusals";
export {
  awaited,
  code,
  connection,
  earlier,
  isFullHost,
  isHost,
  log,
  mayStart,
  missedAfter,
  onUpdate,
  presence,
  seatKey,
  seq,
  serverNow,
  thisTable,
  turnedAway,
  type Update,
  view,
} from "./state";
export type * from "./types";
export { useAnswer } from "./useAnswer";
export { useTable } from "./useTable";

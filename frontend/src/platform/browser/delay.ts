/** A delay for `setTimeout`, which wraps around at 32 bits: a moment long past could become one weeks away. */
export function delayUntil(moment: number, longest: number): number {
  return Math.max(0, Math.min(longest, moment - Date.now()));
}

const DEALT = 3;

/** What the next vow is drawn from. A deck that has fewer than three left for a seat is made whole again. */
export function vowsLeft(deck: readonly string[], earlier: readonly string[]): string[] {
  const beforeRefill = deck.length - (deck.length % DEALT) || deck.length;
  const dealt = earlier.slice(earlier.length - (earlier.length % beforeRefill));
  return deck.filter((vow) => !dealt.includes(vow));
}

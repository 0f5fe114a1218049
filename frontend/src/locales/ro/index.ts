/** The words that a game needs. The rest are in later.ts. */
export default import.meta.glob<object>(
  [
    "./*.json",
    "!./{*.later,club,fairness,home,laying,lobby,replay,result,review,rules,sheets,tv,workshop}.json",
  ],
  { eager: true, import: "default" },
);

/** The words that a game needs. The rest are in later.ts. */
export default import.meta.glob<object>(
  ["./*.json", "!./{club,fairness,home,laying,lobby,replay,result,rules,sheets,tv}.json"],
  { eager: true, import: "default" },
);

/**
 * The words of the screens around a game, which are fetched with the first of those screens.
 * `AREA.later.json` has what only those screens, or a hint, need of an earlier area.
 */
export default import.meta.glob<object>(
  "./{*.later,club,fairness,home,laying,lobby,replay,result,rules,sheets,tv}.json",
  {
    eager: true,
    import: "default",
  },
);

/** The words of the screens around a game, which are fetched with the first of those screens. */
export default import.meta.glob<object>(
  "./{club,fairness,home,laying,lobby,replay,result,rules,sheets,tv}.json",
  {
    eager: true,
    import: "default",
  },
);

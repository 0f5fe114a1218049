const UNSEEN = /(?!\s)[\p{Cc}\p{Cs}\p{Cf}\u115f\u1160\u2800\u3164\uffa0\u{1d159}]/gu;

/** Through capitals, so that ß is ss. */
const letters = (name: string) =>
  name
    .replace(UNSEEN, "")
    .trim()
    .replace(/\s+/g, " ")
    .toUpperCase()
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "");

/** Whose name this is, whatever its letter case and accents, as the server compares them. The exact one comes first. */
export function namesake<Named extends { name: string }>(
  people: readonly Named[],
  typed: string,
): Named | undefined {
  const alike = people.filter(({ name }) => letters(name) === letters(typed));
  return alike.find(({ name }) => name === typed) ?? alike[0];
}

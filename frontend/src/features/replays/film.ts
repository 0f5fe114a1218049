/** A finished game as the server films it: a first scene, and what each move changed. */

import { signal } from "@preact/signals";
import { api, type Schemas } from "../../platform/net";
import { type Answer, answerTo } from "../../platform/net/api";

export type Film = Schemas["Film"];
export type Scene = Film["start"];

/** The file that was opened on the home page. It lasts as long as the page. */
export const importedFilm = signal<Film | null>(null);

export function fetchFilm(code: string, n: number) {
  // The client's types widen a pair of dice to a list.
  return answerTo(
    api.GET("/api/tables/{code}/games/{n}/replay", { params: { path: { code, n } } }),
  ) as Promise<Answer<Film>>;
}

import { answerTo, api, code, type TableView, useAnswer } from "../../platform/net";
import { members } from "../table/people";

/** Of one season, or with null of all time. They are fetched again when anything that they show changes. */
export function useStandings(view: TableView, season: number | null) {
  const params = { path: { code: code.value }, query: { season } };
  const { aliases, struck, unwitnessed } = view.club;
  const looks = members(view).map(({ name, colour }) => name + colour);
  const basis = JSON.stringify([
    view.game,
    view.status,
    view.club.season,
    aliases,
    struck,
    unwitnessed,
    looks.sort(),
  ]);
  return useAnswer(() => answerTo(api.GET("/api/tables/{code}/standings", { params })), [basis, season]);
}

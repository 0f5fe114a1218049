import { answerTo, api, type Schemas, type Seat, useAnswer } from "../../platform/net";
import { download } from "../../platform/net/download";
import { t } from "../../platform/words";

export type Story = Schemas["Story"];

/** A seat of the finished game, with its part of the story. */
export type Finisher = Schemas["SeatStory"] &
  Pick<Seat, "name" | "colour"> &
  Partial<Pick<Seat, "bot" | "stand_in" | "left">> & { seat: number; won: boolean };

export function useStory(code: string, n: number) {
  const params = { path: { code, n } };
  return useAnswer(() => answerTo(api.GET("/api/tables/{code}/games/{n}/story", { params })), [code, n]);
}

export function exportRecord(code: string, game: number): void {
  download(code, `games/${game}/record`, `ostrov-${t("result.fileName")}-${game}.json`);
}

/** Winners first, then by points: a seat can be outscored and still win, as it wins in its own turn. */
export function finishers(
  story: Story,
  seats: readonly (Pick<Seat, "colour"> & Partial<Seat>)[],
): Finisher[] {
  return story.seats
    .map((figures, seat) => ({
      ...seats[seat],
      ...figures,
      seat,
      name: story.players[seat] ?? "",
      colour: seats[seat]?.colour ?? "ivory",
      won: story.winners.includes(seat),
    }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score.total - a.score.total);
}

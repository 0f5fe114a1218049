/** A result as a picture for a chat, where it is seen small: few words, in large type. */

import { AVATAR_BOX, avatarMarkup, type Colour, imageOf } from "../../art";
import type { Finisher } from "../../features/game/story";
import { HIGHLIGHT_BOX, type WordedHighlight } from "../../features/results/highlights";
import { t } from "../../platform/words";
import { ISLAND_BOX, islandMarkup } from "../../ui/IslandPicture";

export interface ResultCard {
  caption: string;
  headline: string;
  colour: Colour;
  players: readonly Finisher[];
  highlights: readonly WordedHighlight[];
}

const WIDTH = 1080;
const MARGIN = 70;
const ROW = 112;
const ROWS_FROM = 640;
const HIGHLIGHT = 176;
const LINE_LETTERS = 44;
const FOOT = 150;

async function loadImage(viewBox: string, markup: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: imageOf(viewBox, markup, "picture") });
  await image.decode();
  return image;
}

/** A sentence that is too long for one line, broken at the space nearest to its middle. */
function inTwo(text: string): string[] {
  if (text.length <= LINE_LETTERS) return [text];
  const offMiddle = (index: number) => Math.abs(index - text.length / 2);
  const [space = 0] = [...text.matchAll(/ /g)]
    .map(({ index }) => index)
    .sort((a, b) => offMiddle(a) - offMiddle(b));
  return [text.slice(0, space), text.slice(space + 1)];
}

export async function paintResult({
  caption,
  headline,
  colour,
  players,
  highlights,
}: ResultCard): Promise<Blob | null> {
  const highlightsFrom = ROWS_FROM + players.length * ROW + 56;
  const height = highlightsFrom + highlights.length * HIGHLIGHT + FOOT - 56;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const styles = getComputedStyle(document.documentElement);
  const token = (name: string) => styles.getPropertyValue(`--${name}`);

  function box(fill: string, x: number, y: number, width: number, tall: number, radius = 0) {
    pen.fillStyle = token(fill);
    pen.beginPath();
    pen.roundRect(x, y, width, tall, radius);
    pen.fill();
  }
  function write(
    text: string,
    fill: string,
    size: number,
    align: CanvasTextAlign,
    x: number,
    y: number,
    room: number,
  ) {
    const setSize = (pixels: number) => Object.assign(pen, { font: `700 ${pixels}px ${token("serif")}` });
    setSize(size);
    setSize(Math.min(size, (size * room) / pen.measureText(text).width));
    Object.assign(pen, { fillStyle: token(fill), textAlign: align, textBaseline: "middle" }).fillText(
      text,
      x,
      y,
    );
  }

  const inner = WIDTH - 2 * MARGIN;
  box("sea-0", 0, 0, WIDTH, height);
  box("sea-1", 0, ROWS_FROM + ROW / 2, WIDTH, height);
  pen.drawImage(await loadImage(ISLAND_BOX.join(" "), islandMarkup(colour)), 257, 24, 567, 412);
  write(caption, "gold", 40, "center", WIDTH / 2, 452, inner);
  write(headline, "paper", 84, "center", WIDTH / 2, 540, inner);
  box("paper", MARGIN, ROWS_FROM - 16, inner, players.length * ROW + 32, 36);
  for (const [place, player] of players.entries()) {
    const top = ROWS_FROM + place * ROW;
    const middle = top + ROW / 2;
    if (player.won) box("selected", MARGIN + 16, top + 2, inner - 32, ROW - 4, 24);
    pen.drawImage(await loadImage(AVATAR_BOX, avatarMarkup(player.colour)), MARGIN + 40, middle - 38, 76, 76);
    write(player.name, "ink", 58, "left", MARGIN + 144, middle + 3, inner - 400);
    write(t("result.score.unit"), "soft", 34, "right", WIDTH - MARGIN - 40, middle + 14, 70);
    write(`${player.score.total}`, "ink", 76, "right", WIDTH - MARGIN - 116, middle + 4, 120);
  }
  for (const [place, { title, text, markup }] of highlights.entries()) {
    const top = highlightsFrom + place * HIGHLIGHT;
    const [left, room] = [MARGIN + 156, inner - 180];
    box("night", MARGIN, top, inner, HIGHLIGHT - 16, 28);
    box("paper", MARGIN + 24, top + 26, 108, 108, 54);
    pen.drawImage(await loadImage(HIGHLIGHT_BOX, markup), MARGIN + 38, top + 40, 80, 80);
    const lines = inTwo(text);
    const first = top + (lines.length > 1 ? 36 : 56);
    write(title, "gold", 40, "left", left, first, room);
    for (const [row, line] of lines.entries())
      write(line, "paper", 34, "left", left, first + 48 + row * 41, room);
  }
  write("Ostrov", "mist", 48, "center", WIDTH / 2, height - 64, inner);
  return new Promise((painted) => canvas.toBlob(painted, "image/png"));
}

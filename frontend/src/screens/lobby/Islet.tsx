import { type Colour, Drawing, pieceMarkup } from "../../art";

const BOX = [0, 60, 390, 132] as const;
const MOST_HOUSES = 6;

const prop = (name: string, x: number, y: number, scale: number) =>
  `<use href="#p-${name}" transform="translate(${x} ${y})scale(${scale})"/>`;

const lantern = ([x, y]: readonly number[]) =>
  `<circle cx="${x}" cy="${y}" r="5.5" fill="#fbd06a" opacity=".25"/><circle cx="${x}" cy="${y}" r="2.5" fill="#fde59a"/>`;

const LANTERNS = [124, 127, 126, 123, 116, 106, 114, 121, 124, 126, 125].map((y, place) => [
  128 + place * 18.5,
  y,
]);

const STARS = [
  [286, 52, 0.35],
  [330, 40, 0.25],
  [96, 80, 0.25],
];

const SCENERY = `
  <circle cx="322" cy="112" r="46" fill="#fbd06a" opacity=".14"/>
  <path d="M304 140a33 33 0 1 1 36 0v8h-36Z" fill="#fbe3a0"/>
  <ellipse cx="222" cy="166" rx="166" ry="19" fill="#2d7a83"/>
  <ellipse cx="222" cy="164" rx="150" ry="13" fill="#86d0c2"/>
  <path d="M82 162q40-20 140-20t140 20q-40 11-140 11T82 162Z" fill="#efdcae" stroke="#eefaf2" stroke-width="2"/>
  ${prop("peak", 304, 152, 0.8)}
  <path d="M100 158q40-24 122-24t122 24q-50 8-122 8t-122-8Z" fill="#8fb85c"/>
  ${prop("fir", 116, 158, 1.05)}${prop("fir", 101, 162, 0.7)}${prop("fir", 331, 160, 1.1)}${prop("oak", 346, 164, 0.65)}
  <path d="M220.5 105v32" stroke="#8a6234" stroke-width="2.4" stroke-linecap="round"/>
  <path d="M116 119Q168 134 220 106 276 132 331 119" fill="none" stroke="#cfe6e2"/>
  ${LANTERNS.map(lantern).join("")}
  ${prop("sheep", 314, 160, 0.55)}${prop("glint", 252, 78, 0.3)}${prop("glint", 372, 70, 0.45)}
  ${prop("glint", 150, 96, 0.3)}${prop("glint", 14, 104, 0.3)}
  <g transform="translate(42 152)scale(.62)">${pieceMarkup("ship", "ivory")}</g>`;

/** The buildings in a row, with the city in the middle. */
function village(houses: readonly Colour[], city?: Colour): string {
  const row = houses.slice(0, MOST_HOUSES).map((colour) => ({ kind: "settlement", colour, width: 36 }));
  if (city) row.splice(Math.ceil(row.length / 2), 0, { kind: "city", colour: city, width: 60 });
  const whole = row.reduce((sum, { width }) => sum + width, 0);
  const fit = Math.min(1, 200 / whole);
  let left = 218 - (whole * fit) / 2;
  return row
    .map(({ kind, colour, width }) => {
      const [scale, half] = kind === "city" ? [1.02 * fit, 28] : [0.68 * fit, 22];
      const place = `translate(${left + (width * fit) / 2} ${165 - half * scale})scale(${scale})`;
      left += width * fit;
      return `<g transform="${place}">${pieceMarkup(kind, colour)}</g>`;
    })
    .join("");
}

/** A club's islet at dusk: a house for each member, and a city for whoever leads the standings. */
export function Islet({ houses, city }: { houses: readonly Colour[]; city?: Colour }) {
  return (
    <svg class="lobby-islet" viewBox={BOX.join(" ")} preserveAspectRatio="xMidYMax" aria-hidden="true">
      {/* The sky and the sea run on beyond the box, to any screen's edge. */}
      <path d="M-2000-2000h4400V150h-4400Z" fill="var(--night)" />
      <path d="M-2000 92H0q100-12 195-4t195-6h2000v70h-4390Z" fill="var(--sea-0)" />
      <path d="M-2000 118H0q110-14 200-6t190-4h2000v50h-4390Z" fill="var(--sea-2)" />
      <path d="M-2000 148h4390v36H390q-100 12-195 2T0 186h-2000Z" fill="var(--sea-1)" />
      {STARS.map(([x, y, scale]) => (
        <use key={x} href="#p-glint" transform={`translate(${x} ${y})scale(${scale})`} />
      ))}
      <Drawing box={BOX} markup={SCENERY + village(houses, city)} />
    </svg>
  );
}

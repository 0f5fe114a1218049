import { type Colour, Drawing, PLAYER_COLOURS, pieceMarkup } from "../art";

export const ISLAND_BOX = [-135, -102, 270, 196] as const;

const cityMarkup = (colour: Colour) => `
  <path d="M-14.5-38v-24h26l-6 7 6 7h-26" fill="${PLAYER_COLOURS[colour].fill}" stroke="#2b2320" stroke-width="2.2" stroke-linejoin="round"/>
  <g transform="translate(6 9)scale(1.58)">${pieceMarkup("city", colour)}</g>`;

/** A city on its own islet, under a flag of its owner's colour. With no owner, the islet is bare. */
export const islandMarkup = (colour?: Colour) => `
  <circle cx="6" cy="-14" r="84" fill="#f6bd45" opacity=".13"/>
  <circle cx="6" cy="-14" r="64" fill="#f8cf6e"/>
  <ellipse cy="56" rx="128" ry="27" fill="#5fbab3" opacity=".3"/>
  <ellipse cy="54" rx="114" ry="20" fill="#86d0c2" opacity=".7"/>
  <use href="#p-peak" transform="translate(-44 38)scale(1.15)"/>
  <path d="M-102 52q14-16 50-18h104q36 2 50 18Q60 68 0 68t-102-16" fill="#efdcae" stroke="#eefaf2" stroke-width="3"/>
  <path d="M-88 46Q-50 16 6 16t84 30Q50 58 0 58t-88-12" fill="#94bb5b"/>
  <path d="M20 17q46 4 70 29-20 6-46 9 6-22-24-38" fill="#7da84f"/>
  <use href="#p-fir" transform="translate(54 32)scale(1.2)"/>
  <use href="#p-fir" transform="translate(74 44)scale(.95)"/>
  <use href="#p-oak" transform="translate(-68 46)scale(.8)"/>
  <use href="#p-sheep" transform="translate(-44 44)scale(.7)"/>
  ${colour ? cityMarkup(colour) : ""}`;

export function IslandPicture({ colour }: { colour?: Colour }) {
  return (
    <svg class="island-picture" viewBox={ISLAND_BOX.join(" ")} aria-hidden="true">
      <Drawing box={[...ISLAND_BOX]} markup={islandMarkup(colour)} />
    </svg>
  );
}

/** The nearer band of sea, on which a page's panels float. Put it first in a positioned box. */
export function Swell() {
  return (
    <svg class="swell" viewBox="0 160 1440 40" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 180Q180 150 380 184T780 186 1130 176 1440 184V201H0Z" />
    </svg>
  );
}

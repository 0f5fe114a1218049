/** The things that the art can draw, under the names that the server uses for them. */

export const RESOURCES = ["lumber", "brick", "wool", "grain", "ore"] as const;
export type Resource = (typeof RESOURCES)[number];

export type DevCard = "knight" | "victory_point" | "road_building" | "discoveries" | "monopoly";
export type Terrain = "forest" | "pasture" | "fields" | "hills" | "mountains" | "desert" | "gold" | "sea";
export type OwnPiece = "road" | "ship" | "settlement" | "city";

/** Any other kind is a module's, which brings the symbol `module-KIND`. */
export type PieceKind = OwnPiece | (string & {});

export const isRaider = (kind: string): kind is "robber" | "pirate" => kind === "robber" || kind === "pirate";

export const COLOURS = ["poppy", "cobalt", "amber", "ivory", "plum", "lagoon"] as const;
export type Colour = (typeof COLOURS)[number];

/** Each colour has an emblem, drawn in `ink`, so that colour is never the only cue. */
export const PLAYER_COLOURS = {
  poppy: { fill: "#c73324", ink: "#ffffff", emblem: "triangle" },
  cobalt: { fill: "#335ee6", ink: "#ffffff", emblem: "circle" },
  amber: { fill: "#f9ae29", ink: "#2b2320", emblem: "star" },
  ivory: { fill: "#fbf8f0", ink: "#2b2320", emblem: "diamond" },
  plum: { fill: "#4c175e", ink: "#ffffff", emblem: "square" },
  lagoon: { fill: "#47b7c6", ink: "#2b2320", emblem: "cross" },
} as const satisfies Record<Colour, { fill: string; ink: string; emblem: string }>;

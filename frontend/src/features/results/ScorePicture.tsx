import { type Colour, Icon, MiniCard, PieceIcon } from "../../art";
import type { ClientModule } from "../game/ClientModule";
import { askModules } from "../game/modules";

const PICTURES: NonNullable<ClientModule["scorePictures"]> = {
  settlements: (colour) => <PieceIcon kind="settlement" colour={colour} size={28} />,
  cities: (colour) => <PieceIcon kind="city" colour={colour} size={32} />,
  longest_road: () => <Icon name="badge-road" size={34} />,
  largest_army: () => <Icon name="badge-army" size={34} />,
  victory_cards: () => <MiniCard face="victory_point" size={22} />,
};

/** The base game's sources of points. */
export const BASE_SOURCES = Object.keys(PICTURES);

export function ScorePicture({ source, colour }: { source: string; colour: Colour }) {
  return (PICTURES[source] ?? askModules((module) => module.scorePictures?.[source]))?.(colour);
}

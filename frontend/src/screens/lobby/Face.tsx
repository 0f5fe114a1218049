import { Emblem, Picture, PLAYER_COLOURS } from "../../art";
import { isAway, isPerson } from "../../features/table/people";
import type { Seat } from "../../platform/net";
import { Avatar } from "../../ui";
import birds from "./birds.svg?raw";

const SIZE = 44;

/** The symbols that the faces refer to. Mount it once. */
export function Birds() {
  return <div class="sprite" aria-hidden="true" dangerouslySetInnerHTML={{ __html: birds }} />;
}

/** A person's emblem, or the bird that a bot is named after. */
export function Face({ seat }: { seat: Seat }) {
  const bird = `bird-${seat.name.toLowerCase()}-pleased`;
  if (isPerson(seat)) return <Avatar colour={seat.colour} size={SIZE} online={!isAway(seat)} />;
  if (!birds.includes(`id="${bird}"`)) return <Avatar colour={seat.colour} size={SIZE} />;
  return (
    <span class="avatar lobby-bird">
      <Picture size={SIZE}>
        <use href={`#${bird}`} />
        <use href="#bird-ring" style={{ color: PLAYER_COLOURS[seat.colour].fill }} />
      </Picture>
      <Emblem colour={seat.colour} size={18} />
    </span>
  );
}

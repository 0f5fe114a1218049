import type { ComponentChildren } from "preact";
import type { Seat, TableView } from "../../platform/net";
import { Avatar, birdOf } from "../../ui";
import { describeSeat, isAway, isPerson } from "./people";

/** Who holds a seat, with whatever can be done about them at the end of the line. */
export function SeatLine({
  view,
  seat,
  children,
}: {
  view: TableView;
  seat: Seat;
  children?: ComponentChildren;
}) {
  return (
    <div class="seat-line" data-seat-name={seat.name}>
      <Avatar
        colour={seat.colour}
        bird={birdOf(seat)}
        size={42}
        online={isPerson(seat) ? !isAway(seat) : undefined}
      />
      <span class="seat-line-words">
        <bdi class="serif">{seat.name}</bdi>
        <small class="soft">{describeSeat(view, seat)}</small>
      </span>
      {children}
    </div>
  );
}

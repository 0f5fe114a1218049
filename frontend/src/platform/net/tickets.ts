import { stored } from "../browser/storage";
import { tokenFor, tokens } from "./tokens";

/** A closed table gives its viewers a ticket, with which they are let in again. By table code. */
const tickets = stored<Record<string, string>>("tickets", {});

export function keepTicket(code: string, ticket: string | null): void {
  if (ticket !== null && ticket !== tickets.peek()[code])
    tickets.value = { ...tickets.peek(), [code]: ticket };
}

/** What this browser shows in order to watch. A seat's token does as well as a ticket. */
export function ticketFor(code: string): string | null {
  return tokenFor(code) ?? tokens.peek()[code] ?? tickets.peek()[code] ?? null;
}

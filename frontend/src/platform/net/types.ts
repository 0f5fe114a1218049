import type { components } from "./schema.generated";

export type Schemas = components["schemas"];
export type ServerMessage = Schemas["ServerMessage"];
export type ClientMessage = Schemas["ClientMessage"];
export type TableView = Schemas["TableView"];
export type LobbyView = Schemas["LobbyView"];
export type GameView = Schemas["GameView"];
export type Presence = Schemas["Presence"];
export type LogEntry = Schemas["LogEntry"];
export type TableEvent = Schemas["LogEvent"];
export type Seat = TableView["seats"][number];
export type Rules = TableView["rules"];

export type Received<Type extends ServerMessage["type"]> = Extract<ServerMessage, { type: Type }>;

type WithoutId<Message> = Message extends { id: string } ? Omit<Message, "id"> : never;

/** Anything that the table answers. The outbox adds the id. */
export type Command = WithoutId<ClientMessage>;
export type Move = Schemas["Move"];

/** How a feature plugs into a table's screens. `app/features.ts` lists the features, in the order in which they are drawn. */

import type { ComponentChildren, ComponentType } from "preact";
import { lazy } from "../../platform/browser/lazy";
import type { Schemas, TableEvent, TableView } from "../../platform/net";
import type { Seated } from "../game/model";
import type { Line } from "../game/wording";

export interface AtTable {
  view: TableView;
}

/** The cause of a sheet that anybody may open at any time. */
export const always = () => true;

interface Sheet {
  /** Its cause. Without it the sheet closes, cannot be opened, and has no entry in the menu. */
  stands(view: TableView): boolean;
  body(view: TableView): ComponentChildren;
  /** In place of the words `sheets.title.NAME`. */
  title?(view: TableView): string | null | undefined;
  /** In place of its entry's words `sheets.hint.NAME`. */
  hint?(view: TableView): string;
  wide?: boolean;
}

export interface Feature {
  /** The one thing that this viewer most likely came to the menu for. */
  MenuFirst?: ComponentType<AtTable>;
  /** Its entries on the menu's pages: the game so far, the table, and the settings. */
  MenuGame?: ComponentType<AtTable>;
  MenuTable?: ComponentType<AtTable>;
  MenuSettings?: ComponentType<AtTable>;
  /** Its notices. This is mounted for as long as the table is open, whatever the screen. */
  Notices?: ComponentType<AtTable>;
  /** What a member can do about a line that somebody else said. `onDone` closes the sheet that offers it. */
  OnTalk?: ComponentType<
    AtTable & { said: Schemas["ChatLine" | "ReactionShown" | "PhraseLine"]; onDone: () => void }
  >;
  /** Its sheets, by the names that `opens` takes. */
  sheets?: Record<string, Sheet>;
  /** The log's lines for one of its events. */
  lines?(event: TableEvent, seats: readonly Seated[]): Line[] | undefined;
}

const features: Feature[] = [];
const preloads: (() => void)[] = [];

/** A heavy sheet's body, which the table need not wait for. */
export function later<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Body = lazy(load);
  preloads.push(Body.preload);
  return Body;
}

export function preloadSheets(): void {
  for (const preload of preloads) preload();
}

export function registerFeatures(...more: Feature[]): void {
  features.push(...more);
}

/** The first answer that a feature gives. */
export function askFeatures<Answer>(ask: (feature: Feature) => Answer | undefined): Answer | undefined {
  return features.map(ask).find(Boolean);
}

export const askAllFeatures = <Answer,>(ask: (feature: Feature) => Answer): Answer[] => features.map(ask);

export const sheetNamed = (name: string | null) => askFeatures(({ sheets }) => sheets?.[name ?? ""]);

/** What every feature puts in this place. */
export function Slot({
  name,
  view,
}: AtTable & { name: Exclude<keyof Feature, "sheets" | "lines" | "OnTalk"> }) {
  return features.map(({ [name]: Part }, index) => Part && <Part key={index} view={view} />);
}

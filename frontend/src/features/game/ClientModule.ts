import type { ComponentChildren } from "preact";
import type { Colour, IconName, Resource } from "../../art";
import type { Piece, Place } from "../../board";
import type { GameView, Move, TableEvent } from "../../platform/net";
import type { Sound } from "../../platform/sounds";
import type { Scene, Seated } from "./model";
import type { Intent } from "./state";
import type { Finisher, Story } from "./story";
import type { Line } from "./wording";

/** Where a card leaves from or lands: a seat, a hex or the bank. */
export type End = number | { hex: Place } | "bank";

/** What a module says of one of its events. */
export interface EventCues {
  sound?: Sound;
  paying?: Place[];
  cards?: { cards: Record<string, number | undefined>; from: End; to: End };
}

/** Something that the table should look up for. It is over the board for two seconds. */
export interface Moment {
  /** Its `data-moment`, for its styles. */
  name: string;
  title: string;
  text: string;
  picture: ComponentChildren;
  /** What moves behind the words. */
  backdrop?: ComponentChildren;
  /** In place of the event's usual sound. */
  sound: Sound;
}

/** Cards that lay face down until the end, and are turned over as the win is counted. */
export interface FaceDown {
  heading: string;
  back: IconName;
  face: IconName;
  cards: { seat: number; label: string }[];
}

export interface Badge {
  icon: IconName;
  label: string;
}

export interface Picking {
  /** Its words are `game.prompt.KIND` and `game.button.KIND`. */
  kind: string;
  count: number;
  /** Where the cards come from, if that limits the choice. */
  from?: "hand" | "bank";
  /** The game waits for it, so it cannot be cancelled. */
  owed?: boolean;
  /** The move for the chosen cards, once there are `count` of them. */
  move: (chosen: readonly Resource[]) => Move | undefined;
}

/** The points at which the page asks a module. Where it gives no answer, the base game's own applies. */
export interface ClientModule {
  /** The cards that the module's wait asks this player to choose. */
  picking?(view: GameView): Picking | undefined;
  /** What this player should do now, where the words for the step or the picking do not say it. */
  prompt?(view: GameView, intent: Intent): string | undefined;
  /** A move of its own that this player can make now and might overlook, worded to follow "You can". */
  chance?(view: GameView): string | undefined;
  /** A small button beside the prompt. */
  tool?(view: GameView): ComponentChildren;
  /** A control in the primary button's place, while the player waits. */
  whileWaiting?(view: GameView): ComponentChildren;
  /** The log's lines for one of its events. They are also spoken, and shown on the TV and in a replay. */
  lines?(event: TableEvent, seats: readonly Seated[]): Line[] | undefined;
  /** Whether one of its events would surprise this seat, so that its line is also shown as a note. */
  explains?(event: TableEvent, seat: number | null): boolean;
  /** The sound and motion of one of its events. */
  cues?(event: TableEvent): EventCues | undefined;
  /** The moment that one of its events makes for this viewer. */
  moment?(event: TableEvent, view: GameView): Moment | undefined;
  /** What it kept secret until this game's end. */
  faceDown?(view: GameView): FaceDown | undefined;
  /** Its state in a few words, beside the board. A replay has no `view`. */
  chip?(scene: Scene, view?: GameView): ComponentChildren;
  /**
   * The kinds of piece that it lets players build, with the move `build_KIND` and the symbol `module-KIND`.
   * Each has a key, and may go on a piece that is already there.
   */
  builds?: Record<string, { key: string; onPiece?: boolean }>;
  /** What it has on the board. */
  pieces?(scene: Scene): Piece[];
  /** Signs on a player's panel. */
  badges?(scene: Scene, seat: number): Badge[];
  /** When each first-time tip applies. Its words are `help.tip.NAME`. */
  tips?: Record<string, (view: GameView) => boolean>;
  /** The result's picture for each of its sources of points. */
  scorePictures?: Record<string, (colour: Colour) => ComponentChildren>;
  /** Its panel on the result page. */
  resultPanel?(story: Story, players: Finisher[]): ComponentChildren;
  /** For the dice check: what each of its streams draws from, after these earlier draws. */
  drawOptions?: Record<string, (start: Pick<Scene, "modules">, earlier: readonly string[]) => string[]>;
}

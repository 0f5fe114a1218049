import type { ComponentChildren } from "preact";
import { imageOf } from "./images";
import type { DevCard, Resource, Terrain } from "./names";

type Control =
  | "menu"
  | "chat"
  | "check"
  | "close"
  | "plus"
  | "minus"
  | "trade"
  | "next"
  | "copy"
  | "again"
  | "play"
  | "bank"
  | "bot"
  | "sound"
  | "clock"
  | "pause"
  | "keys"
  | "undo"
  | "mute"
  | "fit"
  | "back"
  | "first"
  | "last"
  | "left"
  | "right"
  | "down"
  | "download"
  | "upload"
  | "link"
  | "tv"
  | "warning"
  | "info"
  | "eye"
  | "hint"
  | "chart"
  | "book"
  | "flag"
  | "lock"
  | "dice"
  | "share"
  | "trash"
  | "edit"
  | "globe"
  | "people"
  | "sliders"
  | "block"
  | "home"
  | "calendar"
  | "bell"
  | "cup"
  | "tablet";

export type IconName =
  | `ui-${Control}`
  | `hex-${Terrain}`
  | `res-${Resource | "gold" | "any"}`
  | `dev-${"knight" | "discoveries" | "monopoly" | "roads" | "victory"}`
  | `module-${string}`
  | "settlement"
  | "city"
  | "road"
  | "ship"
  | "robber"
  | "pirate"
  | "harbour"
  | "pier"
  | "anchor"
  | "badge-road"
  | "badge-army"
  | "shield"
  | "logo"
  | "back-resource"
  | "back-dev"
  | "spot";

export interface PictureProps {
  size?: number | string;
  /** Without a label, a picture is decoration and screen readers skip it. */
  label?: string;
  class?: string;
}

interface FrameProps extends PictureProps {
  viewBox?: string;
  children: ComponentChildren;
}

/** The square that every small picture is drawn in. */
export function Picture({ size = 24, label, viewBox, children, ...rest }: FrameProps) {
  return (
    <svg
      class={`picture ${rest.class ?? ""}`}
      width={size}
      height={size}
      viewBox={viewBox}
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      {children}
    </svg>
  );
}

interface PrintProps extends PictureProps {
  viewBox: string;
  markup: string;
}

/** A picture that is one element with a background: the cheapest kind to make and to paint. */
export function Print({ size = 24, label, viewBox, markup, ...rest }: PrintProps) {
  const length = typeof size === "number" ? `${size}px` : size;
  return (
    <i
      {...rest}
      class={`picture ${rest.class ?? ""}`}
      style={`--size:${length};background-image:url(${imageOf(viewBox, markup, size)})`}
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
    />
  );
}

/** These take the colour of the text around them, which an image cannot. */
const TINTED = /^(ui-|settlement|city|road|ship)/;

export function Icon({ name, ...picture }: PictureProps & { name: IconName }) {
  const href = `#${name}`;
  if (!TINTED.test(name)) return <Print viewBox="0 0 32 32" markup={`<use href="${href}"/>`} {...picture} />;
  return (
    <Picture {...picture}>
      <use href={href} />
    </Picture>
  );
}

export function ResourceIcon({ resource, ...picture }: PictureProps & { resource: Resource }) {
  return <Icon name={`res-${resource}`} {...picture} />;
}

export const DEV_ICONS = {
  knight: "dev-knight",
  victory_point: "dev-victory",
  road_building: "dev-roads",
  discoveries: "dev-discoveries",
  monopoly: "dev-monopoly",
} as const satisfies Record<DevCard, IconName>;

export function DevIcon({ card, ...picture }: PictureProps & { card: DevCard }) {
  return <Icon name={DEV_ICONS[card]} {...picture} />;
}

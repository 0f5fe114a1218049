import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon, type IconName } from "../../art";
import { classes, Dialog } from "../../ui";
import "./chips.css";

interface Gauge {
  filled: number;
  of: number;
}

interface ChipProps {
  name: string;
  icon: IconName;
  title: string;
  /** The module's state in words, for a screen reader. */
  label: string;
  shortcut: string;
  /** There is something that the player can do behind it. */
  calling?: boolean;
  /** Shown as a count and as marks. */
  gauge?: Gauge;
  open: Signal<boolean>;
  details: ComponentChildren;
  /** A word or two. */
  children: ComponentChildren;
}

/** A module's state at a glance. A tap opens all of it. */
export function Chip({
  name,
  icon,
  title,
  label,
  shortcut,
  calling,
  gauge,
  open,
  details,
  children,
}: ChipProps) {
  const setOpen = (isOpen: boolean) => () => {
    open.value = isOpen;
  };
  useEffect(() => setOpen(false), []);
  return (
    <>
      <button
        type="button"
        class={classes("module-chip", calling && "calling")}
        data-chip={name}
        aria-keyshortcuts={shortcut}
        onClick={setOpen(true)}
      >
        <span>
          <Icon name={icon} size="1.9em" />
          {gauge && <b>{`${gauge.filled}/${gauge.of}`}</b>}
        </span>
        {children}
        {gauge && <Meter {...gauge} />}
        <span class="sr-only">. {label}</span>
      </button>
      {open.value && (
        <Dialog title={title} onClose={setOpen(false)}>
          {details}
        </Dialog>
      )}
    </>
  );
}

/** So many marks, of which the first are filled. However many they are, they share one width. */
export function Meter({ filled, of }: Gauge) {
  return (
    <span class="module-meter" aria-hidden="true" style={{ "--marks": of }}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} data-filled={index < filled} />
      ))}
    </span>
  );
}

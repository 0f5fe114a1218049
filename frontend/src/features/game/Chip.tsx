import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon, type IconName } from "../../art";
import { classes, Dialog } from "../../ui";
import "./chips.css";

interface ChipProps {
  name: string;
  icon: IconName;
  title: string;
  /** The module's state in words, for a screen reader. */
  label: string;
  shortcut: string;
  /** There is something that the player can do behind it. */
  calling?: boolean;
  open: Signal<boolean>;
  details: ComponentChildren;
  children: ComponentChildren;
}

/** A module's state at a glance. A tap opens all of it. */
export function Chip({ name, icon, title, label, shortcut, calling, open, details, children }: ChipProps) {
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
        aria-label={`${title}: ${label}`}
        aria-keyshortcuts={shortcut}
        onClick={setOpen(true)}
      >
        <Icon name={icon} size="2.2em" />
        <span>{children}</span>
      </button>
      {open.value && (
        <Dialog title={title} onClose={setOpen(false)}>
          {details}
        </Dialog>
      )}
    </>
  );
}

/** So many marks, of which the first are filled. */
export function Meter({ filled, of }: { filled: number; of: number }) {
  return (
    <span class="module-meter" aria-hidden="true">
      {Array.from({ length: of }, (_, index) => (
        <i key={index} data-filled={index < filled} />
      ))}
    </span>
  );
}

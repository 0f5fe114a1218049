import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useBackCloses } from "../platform/browser/history";
import { useGivesWay } from "../platform/causes";
import { t } from "../platform/words";
import { IconButton } from "./Button";
import { classes } from "./classes";
import { FloatingReply } from "./MessageCard";
import { Questions } from "./Questions";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Returns to the dialog that led here. */
  onBack?: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** The last is uppermost. */
const stack = signal<string[]>([]);
export const openDialogs = computed(() => stack.value.length);

/** What must stay in sight and in reach while a dialog is open. Nothing outside a modal can, so each one draws it. */
export const overDialogs = signal<ComponentChildren>(null);

/** A modal that is open while it is rendered: a sheet on a phone, a box elsewhere. It hides no request of the game, and outlasts no viewer. */
export function Dialog({ title, onClose, onBack, wide, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useBackCloses(onClose);
  useGivesWay(onClose);
  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    stack.value = [...stack.peek(), titleId];
    // Left to the browser, the focus would ring the Close button for someone who only tapped.
    if (!dialog?.querySelector("[autofocus]")) dialog?.focus();
    return () => {
      stack.value = stack.peek().filter((each) => each !== titleId);
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a tap on the backdrop; the browser handles Escape
    <dialog
      ref={ref}
      class={classes("dialog", wide && "wide")}
      aria-labelledby={titleId}
      tabIndex={-1}
      onClose={onClose}
      onClick={(event) => event.target === ref.current && onClose()}
    >
      <Questions inDialog />
      <div class="dialog-head">
        {onBack && (
          <IconButton icon="ui-left" class="dialog-back" label={t("common.back")} onClick={onBack} />
        )}
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="ui-close" label={t("common.close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {overDialogs.value}
      <FloatingReply shown={stack.value.at(-1) === titleId} />
    </dialog>
  );
}

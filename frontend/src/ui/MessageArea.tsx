import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconName } from "../art";
import { pageVisible } from "../platform/browser/visibility";
import { dueMessages, type Message, type MessageKind, PASSING } from "../platform/messages";
import { t } from "../platform/words";
import { IconButton } from "./Button";
import { classes } from "./classes";
import { Dialog, openDialogs } from "./Dialog";

const ICONS: Partial<Record<MessageKind, IconName>> = {
  trouble: "ui-warning",
  news: "ui-flag",
  note: "ui-info",
  tip: "ui-hint",
};

/** Past so many letters, a phone sets a text smaller. */
const [LONG, LONG_BESIDE_BUTTONS] = [120, 58];

/** Time to notice it, and to read it slowly. */
const readingTime = (text: string) => 3000 + text.length * 70;

const areas = signal(0);

/** Over a dialog, or on a page with no room for it, a reply floats at the top. */
const repliesFloat = () => openDialogs.value > 0 || areas.value === 0;

function Card({ message, inSight }: { message: Message; inSight: boolean }) {
  const { name, kind, text = "", body, actions, bad, onShown, onClose } = message;
  const watched = inSight && pageVisible.value;
  useEffect(() => {
    if (!watched) return;
    onShown?.();
    if (!onClose || !PASSING.includes(kind)) return;
    const timer = setTimeout(onClose, readingTime(text));
    return () => clearTimeout(timer);
  }, [watched]);
  const icon = ICONS[kind];
  return (
    <div class={classes("message", bad && "bad")} data-message={kind} data-notice={name}>
      {icon && !actions && <Icon name={icon} size={18} />}
      {body ?? (
        <p class={classes("message-text", text.length > (actions ? LONG_BESIDE_BUTTONS : LONG) && "long")}>
          {text}
        </p>
      )}
      {actions && <div class="message-actions">{actions}</div>}
      {onClose && <IconButton icon="ui-close" label={t("common.close")} onClick={onClose} />}
    </div>
  );
}

interface MessageAreaProps {
  /** How many it has room for. */
  room?: number;
  /** It has one line, and no room for buttons. The whole line opens the list. */
  slim?: boolean;
  /** Drawn while there is nothing to say. */
  idle?: ComponentChildren;
}

/** A screen's one place for messages. What has no room, or is cut short, is a tap away. */
export function MessageArea({ room = 1, slim, idle }: MessageAreaProps) {
  const ref = useRef<HTMLElement>(null);
  const [cut, setCut] = useState(false);
  const [listing, setListing] = useState(false);
  const uncovered = openDialogs.value === 0;
  const due = dueMessages.value.filter(({ kind }) => (uncovered && !slim) || kind !== "reply");
  const isLine = slim && due[0]?.kind !== "offer";
  const shown = due.slice(0, room);
  const waiting = due.slice(room).filter(({ kind }) => kind !== "tip").length;
  const more = waiting > 0 ? `+${waiting}` : "…";
  useLayoutEffect(() => {
    if (slim) return;
    areas.value++;
    return () => void areas.value--;
  }, [slim]);
  useEffect(() => {
    const text = ref.current?.querySelector(".message-text");
    setCut(!!text && text.scrollHeight > text.clientHeight + 2);
    if (due.length === 0) setListing(false);
  }, [shown[0]?.id, shown[0]?.text, waiting]);
  return (
    <aside ref={ref} class={classes("messages", isLine && "slim")} aria-label={t("common.messages")}>
      <div class="message-list" aria-live="polite" data-abridged={slim || undefined}>
        {!listing && shown.map((each) => <Card key={each.id} message={each} inSight={uncovered} />)}
      </div>
      {due.length === 0 && idle}
      {(waiting > 0 || cut || (isLine && due.length > 0)) && (
        <button
          type="button"
          class="messages-more"
          aria-label={`${more} ${t("common.allMessages", { total: due.length })}`}
          onClick={() => setListing(true)}
        >
          {more}
        </button>
      )}
      {listing && (
        <Dialog title={t("common.messages")} onClose={() => setListing(false)}>
          {due.map((each) => (
            <Card key={each.id} message={each} inSight={false} />
          ))}
        </Dialog>
      )}
    </aside>
  );
}

export function FloatingReply() {
  const ref = useRef<HTMLDivElement>(null);
  const reply = repliesFloat() ? dueMessages.value.find(({ kind }) => kind === "reply") : undefined;
  // Only the top layer is drawn over a modal dialog, and the last to enter it is uppermost.
  useLayoutEffect(() => {
    ref.current?.togglePopover?.(false);
    ref.current?.togglePopover?.(true);
  }, [reply, openDialogs.value]);
  return (
    <div ref={ref} class="floating-reply" role="status" popover="manual">
      {reply && <Card key={reply.id} message={reply} inSight />}
    </div>
  );
}

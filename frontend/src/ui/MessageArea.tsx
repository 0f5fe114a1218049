import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dueMessages } from "../platform/messages";
import { t } from "../platform/words";
import { classes } from "./classes";
import { Dialog, openDialogs } from "./Dialog";
import { Card, FloatingReply } from "./MessageCard";

const areas = signal(0);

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

/** For a page that has no place for messages. */
export const PageReply = () => <FloatingReply shown={openDialogs.value === 0 && areas.value === 0} />;

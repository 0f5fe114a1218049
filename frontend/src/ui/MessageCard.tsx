import { useEffect } from "preact/hooks";
import { Icon, type IconName } from "../art";
import { pageVisible } from "../platform/browser/visibility";
import { dueMessages, type Message, type MessageKind, PASSING } from "../platform/messages";
import { t } from "../platform/words";
import { IconButton } from "./Button";
import { classes } from "./classes";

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

export function Card({ message, inSight }: { message: Message; inSight: boolean }) {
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

/** The answer to a tap, at the top of the screen. Nothing outside a modal dialog can be over it, so each draws its own. */
export function FloatingReply({ shown }: { shown: boolean }) {
  const reply = shown && dueMessages.value.find(({ kind }) => kind === "reply");
  return (
    <div class="floating-reply" aria-live="polite">
      {reply && <Card key={reply.id} message={reply} inSight />}
    </div>
  );
}

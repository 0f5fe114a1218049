import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type MessageKind, useMessage } from "../../ui";

interface NoticeProps {
  name: string;
  title?: string;
  text: string;
  /** Its place in the order of messages. One with buttons is a `holdup`, and one without a `status`. */
  kind?: MessageKind;
  /** Only for what can be found again in the menu. */
  dismissable?: boolean;
  children?: ComponentChildren;
}

/** A line about the table, with its answers. It is drawn where its kind belongs, and never takes the focus. */
export function Notice({ name, title, text, kind, dismissable, children }: NoticeProps) {
  const [dismissed, dismiss] = useState<string | null>(null);
  const actions = [children].flat().some(Boolean) ? children : undefined;
  useMessage(
    dismissed === text
      ? null
      : {
          name,
          title,
          text,
          actions,
          kind: kind ?? (actions ? "holdup" : "status"),
          onClose: dismissable ? () => dismiss(text) : undefined,
        },
  );
  return null;
}

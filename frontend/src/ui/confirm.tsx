import { signal } from "@preact/signals";
import { route } from "../platform/browser/router";
import { type Cause, closeWhenGone } from "../platform/causes";
import { t } from "../platform/words";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Question {
  title: string;
  text: string;
  /** The words on the button that says yes. */
  action: string;
  danger?: boolean;
  stands: Cause;
}

const asked = signal<(Question & { answer: (yes: boolean) => void }) | null>(null);

/** Asks before something that cannot be taken back. When its page, its viewer or its cause goes, the answer is no. */
export async function confirm(question: Question): Promise<boolean> {
  asked.peek()?.answer(false);
  const page = JSON.stringify(route.peek());
  let stopWatching = () => {};
  const agreed = await new Promise<boolean>((resolve) => {
    const answer = (yes: boolean) => {
      if (asked.peek()?.answer === answer) asked.value = null;
      resolve(yes);
    };
    asked.value = { ...question, answer };
    stopWatching = closeWhenGone(
      () => answer(false),
      () => JSON.stringify(route.value) === page && question.stands(),
    );
  });
  stopWatching();
  return agreed;
}

export function Confirmation() {
  if (!asked.value) return null;
  const { title, text, action, danger, answer } = asked.value;
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="dialog-actions">
        <Button onClick={() => answer(false)}>{t("common.cancel")}</Button>
        <Button kind={danger ? "danger" : "sea"} data-testid="confirm-yes" onClick={() => answer(true)}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

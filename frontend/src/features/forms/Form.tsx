import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { wordRefusal } from "../../platform/net/refusals";
import { serverInfo } from "../../platform/net/serverInfo";
import { t } from "../../platform/words";
import { FormError } from "../../ui/FormError";
import { useSilence } from "./useSilence";

interface FormProps {
  /** Resolves with a refusal's code, or with nothing when it worked. */
  submit: (fields: Record<string, string>) => Promise<string | undefined>;
  children: ComponentChildren;
}

/** A form that is sent once however often it is tapped, and keeps what was typed when it is refused. */
export function Form({ submit, children }: FormProps) {
  const refusal = useSignal<string | undefined>();
  const sending = useSignal(false);
  const isSilent = useSilence(sending.value || refusal.value === "unreachable", () => {
    refusal.value = undefined;
  });
  const fault = isSilent ? "unreachable" : refusal.value;
  async function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (sending.value) return;
    const fields = new FormData(event.currentTarget as HTMLFormElement, event.submitter);
    sending.value = true;
    refusal.value = await submit(Object.fromEntries(fields) as Record<string, string>);
    sending.value = false;
  }
  return (
    <form class="form" aria-busy={sending.value} onSubmit={onSubmit}>
      {children}
      {fault && <FormError key={sending.value}>{wordRefusal(fault)}</FormError>}
    </form>
  );
}

export function NameField({
  initial,
  focused,
  label,
}: {
  initial: string;
  focused?: boolean;
  label?: string;
}) {
  return (
    <label class="form-label">
      {label ?? t("common.yourName")}
      <input
        class="field"
        name="name"
        defaultValue={initial}
        maxLength={serverInfo.value?.max_name}
        autocomplete={label ? "off" : "given-name"}
        enterkeyhint="go"
        autofocus={focused}
      />
    </label>
  );
}

/** For a form that makes a table, on a server that asks for its password. */
export function PasswordField() {
  if (!serverInfo.value?.password) return null;
  return (
    <label class="form-label">
      {t("home.password")}
      <input class="field" name="password" type="password" autocomplete="current-password" />
    </label>
  );
}

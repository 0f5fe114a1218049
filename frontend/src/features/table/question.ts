import { t } from "../../platform/words";
import { confirm } from "../../ui";

/** Asks the question whose words are under `key`, about something that is hard to take back. */
export function agreesTo(
  key: string,
  values: Record<string, string>,
  stands: () => boolean,
): Promise<boolean> {
  const [title, text, action] = ["title", "text", "action"].map((part) => t(`${key}.${part}`, values)) as [
    string,
    string,
    string,
  ];
  return confirm({ title, text, action, danger: true, stands });
}

import { spellCode } from "../../platform/browser/codes";
import { navigate, paths } from "../../platform/browser/router";
import {
  answerTo,
  api,
  code,
  send,
  seq,
  showOutcome,
  type TableView,
  thisTable,
  view,
} from "../../platform/net";
import { tableTitle } from "./people";
import { agreesTo } from "./question";

/** Asks about the open table, which it names. */
export function agreesAtTable(
  question: string,
  asked: TableView,
  values: Record<string, string> = {},
  stands: (now: TableView) => boolean = () => true,
): Promise<boolean> {
  const table = `${tableTitle(asked)} (${spellCode(code.peek())})`;
  return agreesTo(`sheets.ask.${question}`, { table, ...values }, () => !!view.value && stands(view.value));
}

/** The device keeps its token, as the host can bring its member back. */
export async function leaveTable(asked: TableView): Promise<void> {
  if (
    !(await agreesAtTable(
      asked.status === "playing" && asked.me.seat !== null ? "leaveGame" : "leave",
      asked,
    ))
  )
    return;
  send({ type: "leave", seen: seq.peek() });
}

export async function deleteTable(asked: TableView): Promise<void> {
  const [table, request] = [code.peek(), thisTable()];
  if (!(await agreesAtTable("delete", asked))) return;
  const { refusal } = await answerTo(api.DELETE("/api/tables/{code}", request));
  showOutcome(refusal);
  if (!refusal && code.peek() === table) navigate(paths.home, { replace: true });
}

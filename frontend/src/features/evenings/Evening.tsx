import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { code, isFullHost, send, serverNow, type TableView } from "../../platform/net";
import { download } from "../../platform/net/download";
import { listOf, t } from "../../platform/words";
import { wordEvening } from "../../platform/words/times";
import { Button, Segments } from "../../ui";
import { Form } from "../forms/Form";
import { Notice } from "../table/Notice";
import { agreesAtTable } from "../table/partings";
import { members } from "../table/people";
import { closeSheet, opens, sheet } from "../table/sheet";
import { askedReply, type Evening, replyOf, upcoming } from "./replies";
import "../table/table.css";
import "./evenings.css";

const REPLIES = ["yes", "maybe", "no"] as const;
const WEEK_MS = 7 * 24 * 3600_000;
const USUAL_HOUR = 20;

export function NextEvening({ view }: { view: TableView }) {
  const evening = upcoming(view);
  const [changing, setChanging] = useState(false);
  if (!evening || changing) {
    const back = () => setChanging(false);
    const last = view.club.evening?.at ?? view.club.last_evening;
    return <Proposal last={last} isMove={!!evening} onDone={back} onCancel={evening ? back : closeSheet} />;
  }
  const { at } = evening;
  async function callOff() {
    const stands = ({ club }: TableView) => club.evening?.at === at;
    if (!(await agreesAtTable("callOff", view, { when: wordEvening(at) }, stands))) return;
    if (await send({ type: "cancel_evening" })) closeSheet();
  }
  return (
    <>
      <p class="club-when">
        <Icon name="ui-calendar" />
        <b class="serif">{wordEvening(evening.at)}</b>
      </p>
      <MyReply view={view} evening={evening} />
      <dl class="club-replies">
        {[...REPLIES, "silent"].map((reply) => {
          const names = members(view).flatMap(({ id, name }) =>
            (replyOf(evening, id) ?? "silent") === reply ? name : [],
          );
          return (
            names.length > 0 && (
              <div key={reply} data-reply={reply}>
                <dt class="caption">{t(`club.evening.who.${reply}`)}</dt>
                <dd>{listOf(names)}</dd>
              </div>
            )
          );
        })}
      </dl>
      <Button icon="ui-download" small onClick={() => download(code.peek(), "evening.ics", "ostrov.ics")}>
        {t("club.evening.calendar")}
      </Button>
      {(isFullHost.value ||
        evening.by === view.me.player ||
        (at < serverNow() && view.me.player !== null)) && (
        <div class="dialog-actions">
          <Button small onClick={() => setChanging(true)}>
            {t("club.evening.change")}
          </Button>
          <Button small onClick={callOff}>
            {t("club.evening.cancel")}
          </Button>
        </div>
      )}
    </>
  );
}

function MyReply({ view, evening }: { view: TableView; evening: Evening }) {
  if (view.me.player === null) return null;
  const [shown, answer] = askedReply(view, evening);
  return (
    <Segments
      label={t("club.evening.question")}
      options={REPLIES}
      value={shown}
      word={(reply) => t(`club.evening.reply.${reply}`)}
      onChange={(reply) => reply && answer(reply)}
    />
  );
}

/** The last evening's weekday and hour, or else a week from today. As a `datetime-local` field takes it. */
function suggestion(last: number | null, isMove: boolean): string {
  const date = new Date(last ?? new Date(serverNow() + WEEK_MS).setHours(USUAL_HOUR, 0, 0, 0));
  // An evening that began early may be over before its own time.
  const after = Math.max(serverNow(), isMove ? 0 : (last ?? 0));
  while (date.getTime() <= after) date.setDate(date.getDate() + 7);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

interface ProposalProps {
  last: number | null;
  /** It takes the place of an evening that people may have answered. */
  isMove: boolean;
  onDone: () => void;
  onCancel: () => void;
}

function Proposal({ last, isMove, onDone, onCancel }: ProposalProps) {
  async function propose({ at = "" }: Record<string, string>) {
    if (await send({ type: "propose_evening", at: new Date(at).getTime() })) onDone();
    return undefined;
  }
  return (
    <Form submit={propose}>
      <label class="form-label">
        {t("club.evening.when")}
        <input
          class="field"
          type="datetime-local"
          name="at"
          defaultValue={suggestion(last, isMove)}
          required
        />
      </label>
      <p class="soft">
        {t("club.evening.zones")} {isMove && t("club.evening.askedAgain")}
      </p>
      <div class="dialog-actions">
        <Button onClick={onCancel}>{t("common.cancel")}</Button>
        <Button type="submit" kind="primary">
          {t("club.evening.propose")}
        </Button>
      </div>
    </Form>
  );
}

export function EveningQuestion({ view: { club, me, status } }: { view: TableView }) {
  const { evening } = club;
  const isOpen =
    evening && evening.at > serverNow() && evening.replies.every(({ player }) => player !== me.player);
  // Between games, the page shows the evening itself.
  if (!isOpen || me.player === null || status !== "playing" || sheet.value === "evening") return null;
  return (
    <Notice
      name="evening"
      kind="status"
      text={t("table.evening.ask", { when: wordEvening(evening.at, "short") })}
      dismissable
    >
      <Button small onClick={opens("evening")}>
        {t("table.evening.answer")}
      </Button>
    </Notice>
  );
}

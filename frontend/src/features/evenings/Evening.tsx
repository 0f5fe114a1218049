import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { asked, code, isOwner, type Schemas, send, serverNow, type TableView } from "../../platform/net";
import { download } from "../../platform/net/download";
import { listOf, t } from "../../platform/words";
import { wordEvening } from "../../platform/words/times";
import { Button, IconButton, Segments } from "../../ui";
import { Form } from "../forms/Form";
import { Notice } from "../table/Notice";
import { members } from "../table/people";
import { opens, sheet } from "../table/sheet";
import "../table/table.css";
import "./evenings.css";

type Evening = Schemas["Evening"];

const REPLIES = ["yes", "maybe", "no"] as const;
const WEEK_MS = 7 * 24 * 3600_000;
const USUAL_HOUR = 20;

const upcoming = ({ club: { evening } }: TableView) => (evening && evening.at > serverNow() ? evening : null);

/** The evening in brief, for the screens between games. */
export function EveningCard({ view }: { view: TableView }) {
  const evening = upcoming(view);
  if (!evening) return null;
  return (
    <section class="club-evening" data-testid="evening">
      <div class="club-when">
        <Icon name="ui-calendar" />
        <b class="serif">{wordEvening(evening.at)}</b>
        <IconButton icon="ui-right" label={t("sheets.title.evening")} onClick={opens("evening")} />
      </div>
      <MyReply view={view} evening={evening} />
    </section>
  );
}

export function NextEvening({ view }: { view: TableView }) {
  const evening = upcoming(view);
  const [changing, setChanging] = useState(false);
  if (!evening || changing) {
    if (view.me.player === null) return <p class="soft">{t("club.evening.none")}</p>;
    return <Proposal last={view.club.evening} onDone={() => setChanging(false)} />;
  }
  const replyOf = (id: number) => evening.replies.find(({ player }) => player === id)?.reply ?? "silent";
  return (
    <>
      <p class="club-when">
        <Icon name="ui-calendar" />
        <b class="serif">{wordEvening(evening.at)}</b>
      </p>
      <MyReply view={view} evening={evening} />
      <dl class="club-replies">
        {[...REPLIES, "silent"].map((reply) => {
          const names = members(view).flatMap(({ id, name }) => (replyOf(id) === reply ? name : []));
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
      {(isOwner.value || evening.by === view.me.player) && (
        <div class="dialog-actions">
          <Button small onClick={() => setChanging(true)}>
            {t("club.evening.change")}
          </Button>
          <Button small onClick={() => send({ type: "cancel_evening" })}>
            {t("club.evening.cancel")}
          </Button>
        </div>
      )}
    </>
  );
}

function MyReply({ view, evening: { at, replies } }: { view: TableView; evening: Evening }) {
  if (view.me.player === null) return null;
  const told = replies.find(({ player }) => player === view.me.player)?.reply;
  const [shown, answer] = asked(`evening.${at}`, told, (reply: NonNullable<typeof told>) => ({
    type: "answer_evening",
    at,
    reply,
  }));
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
function suggestion(last: Evening | null): string {
  const date = new Date(last?.at ?? new Date(serverNow() + WEEK_MS).setHours(USUAL_HOUR, 0, 0, 0));
  while (date.getTime() < serverNow()) date.setDate(date.getDate() + 7);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function Proposal({ last, onDone }: { last: Evening | null; onDone: () => void }) {
  async function propose({ at = "" }: Record<string, string>) {
    if (await send({ type: "propose_evening", at: new Date(at).getTime() })) onDone();
    return undefined;
  }
  return (
    <Form submit={propose}>
      <label class="form-label">
        {t("club.evening.when")}
        <input class="field" type="datetime-local" name="at" defaultValue={suggestion(last)} required />
      </label>
      <p class="soft">{t("club.evening.zones")}</p>
      <Button type="submit" kind="primary">
        {t("club.evening.propose")}
      </Button>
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

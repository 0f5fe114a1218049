import { Icon } from "../../art";
import type { TableView } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { wordDate } from "../../platform/words/times";
import { Avatar, Button } from "../../ui";
import { isMember, members } from "../table/people";
import { opens } from "../table/sheet";
import { askedReply, type Evening, replyOf, upcoming } from "./replies";
import "./card.css";

const MOST_FACES = 3;
const MOST_LETTERS = 22;
const MARKS = { yes: "ui-check", maybe: "ui-minus", no: "ui-close" } as const;

/** The next evening on the table's home, or the way to propose one. */
export function EveningCard({ view }: { view: TableView }) {
  const evening = upcoming(view);
  const at = evening?.at;
  return (
    <section class="panel evening-card" data-testid="evening">
      <div class="evening-head">
        <button
          type="button"
          data-sheet="evening"
          disabled={!evening && !isMember(view)}
          onClick={opens("evening")}
        >
          <span class="evening-leaf">
            <b class="caption">{at ? wordDate(at, { month: "short" }) : "\u00a0"}</b>
            <span class="serif">{at ? wordDate(at, { day: "numeric" }) : "?"}</span>
          </span>
          <span>
            <span class="caption">{t("sheets.title.evening")}</span>
            <span class="serif evening-time">
              {at
                ? t("club.evening.at", {
                    day: wordDate(at, { weekday: "long" }),
                    time: wordDate(at, { hour: "2-digit", minute: "2-digit" }),
                  })
                : t(isMember(view) ? "club.evening.choose" : "club.evening.unset")}
            </span>
          </span>
        </button>
        <Button kind="bare" icon="ui-share" small data-sheet="invite" onClick={opens("invite")}>
          {t("sheets.title.invite")}
        </Button>
      </div>
      {evening && <Answers view={view} evening={evening} />}
      {evening && isMember(view) && <MyAnswer view={view} evening={evening} />}
    </section>
  );
}

function Answers({ view, evening }: { view: TableView; evening: Evening }) {
  const others = members(view).filter(({ id }) => id !== view.me.player);
  const who = (reply: string) => others.filter(({ id }) => replyOf(evening, id) === reply);
  const faces = Object.entries(MARKS).flatMap(([reply, mark]) =>
    who(reply).map((seat) => ({ seat, reply, mark })),
  );
  /** By name while the names fit in a line, and else by number. */
  function tell(reply: string): string {
    const names = listOf(who(reply).map(({ name }) => name));
    const count = who(reply).length;
    const context = count > 1 && names.length > MOST_LETTERS ? "many" : undefined;
    return count > 0 ? t(`club.evening.tell.${reply}`, { names, count, context }) : "";
  }
  const mine = isMember(view) && (replyOf(evening, view.me.player) ?? "silent");
  const ask = mine === "silent" ? t("club.evening.andYou") : mine === "maybe" && t("club.evening.myMaybe");
  const rest = [tell("maybe"), tell("no")].filter(Boolean).join(" ");
  return (
    <div class="evening-answers">
      {faces.slice(0, MOST_FACES).map(({ seat, reply, mark }) => (
        <span key={seat.id} class="evening-face">
          <Avatar colour={seat.colour} size={30} />
          <Icon name={mark} class={reply} size={15} />
        </span>
      ))}
      <p>
        {[tell("yes"), ask].filter(Boolean).join(" ")}
        <small class="soft">{faces.length > 0 ? rest : t("club.evening.noAnswers")}</small>
      </p>
    </div>
  );
}

function MyAnswer({ view, evening }: { view: TableView; evening: Evening }) {
  const [shown, answer] = askedReply(view, evening);
  return (
    <fieldset class="dialog-actions" aria-label={t("club.evening.question")}>
      {(["yes", "no"] as const).map((reply) => (
        <Button
          key={reply}
          kind={reply === shown ? "sea" : "plain"}
          icon={reply === shown ? MARKS[reply] : undefined}
          aria-pressed={reply === shown}
          onClick={() => answer(reply)}
        >
          {t(`club.evening.reply.${reply}`)}
        </Button>
      ))}
    </fieldset>
  );
}

import { Fragment } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { earlier, type LogEntry, loadEarlier, log, type TableEvent } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, classes } from "../../ui";
import type { Seated } from "../game/model";
import { pointedAt } from "../game/state";
import { chatRead } from "./bookmarks";
import { LineWords, LogLine } from "./LogLine";
import { linesOf, linesOfMove } from "./lines";
import { missed } from "./missed";
import { isHeard } from "./silence";
import { isSpoken, type Spoken } from "./spoken";
import { TalkLine } from "./TalkLine";
import { type Talk, talks } from "./talks";

const FIRST_PAGE = 30;
const PAGE = 60;
/** Within this many pixels of the end, the feed follows new lines. */
const NEAR_END = 40;

const point = (places: readonly string[]) => {
  pointedAt.value = places;
};

/** What people did and said, as against moves and votes, which mean something only in their own game. */
const isAboutPeople = (event: TableEvent) =>
  ["game_started", "game_struck", "game_put_back", "season_closed"].includes(event.type) ||
  ("who" in event && !event.type.startsWith("vote_"));

interface EntryProps {
  entry: LogEntry;
  /** The one that this entry begins. */
  talk?: Talk;
  /** Without them, moves are left out. */
  seats?: readonly Seated[];
  me: number | null;
  /** A member has tapped what somebody else said. */
  onAnswer: (said: Spoken) => void;
}

function Entry({ entry, talk, seats, me, onAnswer }: EntryProps) {
  if (talk && seats) return <TalkLine talk={talk} seats={seats} />;
  const events = entry.events.filter((event) => isHeard(event) && (seats || isAboutPeople(event)));
  const said = events.find(isSpoken);
  if (!said) {
    return linesOfMove(events, seats ?? []).map((line, index) => (
      <LogLine key={index} line={line} onPoint={point} />
    ));
  }
  const mine = said.who.id === me;
  return linesOf(said, []).map((line) =>
    mine || me === null ? (
      <p key={line.key} class={classes("chat-line", mine && "mine")}>
        <LineWords line={line} />
      </p>
    ) : (
      <button
        key={line.key}
        type="button"
        class="chat-line"
        title={t("chat.reply")}
        onClick={() => onAnswer(said)}
      >
        <LineWords line={line} />
      </button>
    ),
  );
}

/** The log and the chat as one column, newest last. */
export function Feed({ seats, me, onAnswer }: Pick<EntryProps, "seats" | "me" | "onAnswer">) {
  const ref = useRef<HTMLElement>(null);
  const following = useRef(true);
  const extent = useRef("");
  const [most, setMost] = useState(FIRST_PAGE);
  const entries = log.value;
  const isOwnLine = ({ seq }: LogEntry) => (talks.value.get(seq)?.seq ?? seq) === seq;
  const all = seats ? entries.filter(isOwnLine) : entries.filter(({ events }) => events.some(isAboutPeople));
  const shown = all.slice(-most);
  const gameStart =
    all.findLast(({ events }) => events.some(({ type }) => type === "game_started"))?.seq ?? 0;
  const missedAfter = missed.value?.after ?? null;
  const firstMissed = seats && missedAfter !== null && shown.find(({ seq }) => seq > missedAfter);
  const lastChat = all.findLast(({ events }) => events.some(isSpoken))?.seq;

  const follow = () => {
    const feed = ref.current;
    if (!feed) return;
    extent.current = `${feed.scrollHeight} ${feed.clientHeight}`;
    if (following.current) feed.scrollTop = feed.scrollHeight;
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(follow);
    if (ref.current) resizes.observe(ref.current);
    return () => resizes.disconnect();
  }, []);
  useEffect(() => {
    if (lastChat) chatRead.moveTo(lastChat);
  }, [lastChat]);

  const showEarlier = () => {
    following.current = false;
    setMost(most + PAGE);
    if (shown.length === all.length) void loadEarlier();
  };
  return (
    <section
      ref={ref}
      class="feed"
      aria-label={t(seats ? "chat.logTitle" : "chat.title")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        // New lines and a new size also move the end away, and are no reason to stop following.
        const byReader = `${scrollHeight} ${clientHeight}` === extent.current;
        if (byReader) following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
      }}
    >
      <div class="feed-lines">
        {(earlier.value || shown.length < all.length) && (
          <Button kind="bare" small onClick={showEarlier}>
            {t("chat.earlier")}
          </Button>
        )}
        {shown.map((entry) => (
          <Fragment key={entry.seq}>
            {entry === firstMissed && <p class="feed-missed">{t("chat.missed")}</p>}
            <Entry
              entry={entry}
              talk={talks.value.get(entry.seq)}
              seats={entry.seq >= gameStart ? seats : undefined}
              me={me}
              onAnswer={onAnswer}
            />
          </Fragment>
        ))}
      </div>
    </section>
  );
}

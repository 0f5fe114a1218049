import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { code, type GameView, onUpdate, type Seat, type TableView } from "../../platform/net";
import { beside } from "../../platform/net/state";
import { passDevice, sharedAt, tokenFor } from "../../platform/net/tokens";
import { t } from "../../platform/words";
import { Avatar, Button, MessageArea } from "../../ui";
import { Masthead } from "../../ui/Page";
import { SteadyButton } from "../../ui/SteadyButton";
import { Notice } from "../table/Notice";
import { nameOf, seatOf } from "../table/people";
import { resumeAs, resuming, useResuming } from "./resuming";
import { type Call, callsOn, isQuestion, mustPass, questionFor } from "./turns";
import "./sharing.css";

type Local = Seat & { token: string };

function localsOf(view: TableView): Local[] {
  return sharedAt(code.value).flatMap((token, place) => {
    const seat = seatOf(view, beside.value[place] ?? null);
    return seat ? [{ ...seat, token }] : [];
  });
}

/** Between two players the page has only a spectator's view, so there is no hand in it to hide. */
export function SharedDevice({ view, children }: { view: TableView; children: ComponentChildren }) {
  const tokens = sharedAt(code.value);
  const locals = localsOf(view);
  const playing = locals.filter(({ id }) => view.seats.some((seat) => seat.id === id && !seat.left));
  // A token that has lost its seat is put to use, so that the table says what became of it.
  const lost = tokens[beside.value.indexOf(null)];
  const takesTurns = view.status === "playing" && playing.length > 1;
  const settled = view.status === "playing" ? (playing[0]?.token ?? tokens[0]) : tokens[0];
  const wanted = lost ?? (takesTurns ? undefined : settled);
  useLayoutEffect(() => {
    // Between games, anybody here may pick up the device from the list of members.
    const isFree = view.status !== "playing" && !lost && tokenFor(code.peek()) !== null;
    if (wanted && !isFree && beside.value.length > 0) passDevice(wanted);
  }, [wanted, beside.value]);
  // A game begins with every hand hidden, and ends with the device back at its owner.
  useLayoutEffect(
    () =>
      onUpdate(({ before, view: now }) => {
        if ((before.status === "playing") !== (now.status === "playing")) passDevice(null);
      }),
    [],
  );
  useResuming(view.me.player);
  if (view.status !== "playing" || !takesTurns) return children;
  return (
    <TakingTurns view={view} locals={playing}>
      {children}
    </TakingTurns>
  );
}

function TakingTurns({
  view,
  locals,
  children,
}: {
  view: GameView;
  locals: Local[];
  children: ComponentChildren;
}) {
  const holder = view.me.player;
  const calls = callsOn(
    view,
    locals.map(({ id }) => id),
  );
  const before = useRef<Call[] | null>(null);
  const [choosing, setChoosing] = useState(false);
  const isDone = holder !== null && before.current !== null && mustPass(holder, before.current, calls);
  useLayoutEffect(() => {
    before.current = calls;
    if (isDone) passDevice(null);
  });
  if (resuming.value) return <div class="page waters" />;
  const resume = view.paused !== null && (
    <Button kind="sea" icon="ui-play" small onClick={() => locals[0] && resumeAs(locals[0].token)}>
      {t("table.resume")}
    </Button>
  );
  if (holder === null && (calls[0] || choosing)) {
    return <Cover call={calls[0]} locals={locals} resume={resume} onBack={() => setChoosing(false)} />;
  }
  // The holder answers first.
  const isAsked = holder !== null && questionFor(view, holder);
  const owesAnswer = isAsked || calls.some((call) => isQuestion(call) && call.player === holder);
  const asked = owesAnswer ? undefined : calls.find(isQuestion);
  return (
    <>
      {holder === null && (
        <Notice
          name="hidden"
          kind={resume ? "seat" : "status"}
          text={resume ? t("table.paused", { name: nameOf(view, view.paused) }) : t("sheets.sharing.hidden")}
        >
          <Button small onClick={() => setChoosing(true)}>
            {t("sheets.sharing.show")}
          </Button>
          {resume}
        </Notice>
      )}
      {asked && (
        <Notice
          name="pass"
          kind="question"
          text={t(`sheets.sharing.asked.${asked.why === "offer" ? "offer" : "question"}`, {
            name: nameOf(view, asked.player),
          })}
          dismissable
        >
          <Button kind="sea" small onClick={() => passDevice(null)}>
            {t("sheets.sharing.pass")}
          </Button>
        </Notice>
      )}
      {children}
    </>
  );
}

interface CoverProps {
  call?: Call;
  locals: Local[];
  resume: ComponentChildren;
  onBack: () => void;
}

function Cover({ call, locals, resume, onBack }: CoverProps) {
  const next = locals.find(({ id }) => id === call?.player);
  const button = ({ id, name, token }: Local) => (
    <SteadyButton
      key={id}
      meaning={`${call?.player}`}
      kind={id === next?.id ? "primary" : "ghost"}
      data-holder={name}
      onPress={() => passDevice(token)}
    >
      {t("sheets.sharing.iAm", { name })}
    </SteadyButton>
  );
  return (
    <div class="page waters" data-testid="cover">
      <Masthead />
      <main class="cover">
        {next && <Avatar colour={next.colour} size={120} />}
        <h1>{next ? t("sheets.sharing.passTo", { name: next.name }) : t("sheets.sharing.who")}</h1>
        {call && <p>{t(`sheets.sharing.why.${call.why}`)}</p>}
        {next && button(next)}
        <div class="cover-others">{locals.filter((each) => each !== next).map(button)}</div>
        {resume}
        {!next && (
          <Button kind="bare" onClick={onBack}>
            {t("common.back")}
          </Button>
        )}
        <MessageArea />
      </main>
    </div>
  );
}

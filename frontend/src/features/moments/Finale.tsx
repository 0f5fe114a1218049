/** Who won, said to each viewer from where they sit. */

import { useEffect, useState } from "preact/hooks";
import { Emblem, Icon } from "../../art";
import { code, type GameView, onUpdate, type Schemas } from "../../platform/net";
import { beside } from "../../platform/net/state";
import { sharedAt } from "../../platform/net/tokens";
import { playSound } from "../../platform/sounds";
import { listOf, t } from "../../platform/words";
import { Button, classes } from "../../ui";
import { IslandPicture } from "../../ui/IslandPicture";
import { capital } from "../game/cards";
import { seatAt } from "../game/model";
import { isHeard } from "../log/silence";
import { counts } from "../standings/Counting";
import { useStandings } from "../standings/useStandings";
import { PageMessages } from "../table/PageMessages";
import { Phrases, sayPhrase } from "../talk/Phrases";
import { TalkLane } from "../talk/TalkLane";
import { Confetti } from "./Confetti";
import { totalOf } from "./count";
import { applause, claps, FANFARE } from "./sounds";
import "./finale.css";

export type Ending = "target" | "vote" | "lastRound";

const MOST_NAMES = 2;
const SHORT_TITLE = 18;
const MOST_CLAPS = 6;
const TV_MS = 12_000;

/** The sole winner's wins at this table, if this game is one of them. */
function winsOf({ winners: [seat = 0, other], game }: GameView, standings?: Schemas["Standings"]): number {
  const winner = standings?.games.find(({ number }) => number === game)?.players[seat];
  if (!standings || !winner || winner.played_for || other !== undefined) return 0;
  if (!counts(game, standings)) return 0;
  return standings.players.find(({ id }) => id === winner.id)?.won ?? 0;
}

/** Each friend's applause rises over the island, and is heard. */
function Claps() {
  const [given, setGiven] = useState<{ seq: number; who: Schemas["Person"] }[]>([]);
  useEffect(
    () =>
      onUpdate(({ seq, events }) => {
        for (const event of events.filter(isHeard)) {
          if (event.type !== "reaction" || event.reaction !== "clap" || document.hidden) continue;
          setGiven((before) => [...before, { seq, who: event.who }].slice(-MOST_CLAPS));
          playSound(claps(7));
        }
      }),
    [],
  );
  return given.map(({ seq, who }) => (
    <span
      key={seq}
      class="win-clap"
      aria-hidden="true"
      style={{ left: `${10 + ((seq * 37) % 70)}%` }}
      onAnimationEnd={() => setGiven((before) => before.filter((each) => each.seq !== seq))}
    >
      👏
      <Emblem colour={who.colour} size="0.5em" />
    </span>
  ));
}

interface FinaleProps {
  view: GameView;
  ending: Ending;
  tv: boolean;
  onDone: () => void;
}

export function Finale({ view, ending, tv, onDone }: FinaleProps) {
  const { winners, seats } = view;
  // Several people look at a shared device, so it names the winner. It sounds for any of them.
  const isShared = !tv && sharedAt(code.value).length > 0;
  const iWon = winners.includes(view.me.seat ?? -1);
  const wonHere = iWon || winners.some((seat) => beside.value.includes(seats[seat]?.id ?? -1));
  const isMine = iWon && !isShared;
  const others = winners.filter((seat) => !isMine || seat !== view.me.seat);
  const names = listOf(others.map((seat) => seatAt(seats, seat).name));
  const isTie = winners.length > 1;
  const named = others.length > MOST_NAMES ? "many" : isTie ? "shared" : "theirs";
  const title = t(`win.${isMine ? (isTie ? "ours" : "mine") : named}`, { names });
  const points = t("common.points", { count: totalOf(view, winners[0] ?? 0) });
  const standings = useStandings(view, null)?.data;
  const wins = winsOf(view, standings);
  const isEarly = standings?.uncounted.some(
    ({ game, why }) => game === view.game && why === "too_few_points",
  );
  const facts = [
    isTie ? t("win.each", { points }) : points,
    isMine && isTie && others.length <= MOST_NAMES && t("win.with", { names }),
    ending !== "target" && t(`win.how.${ending}`),
    isEarly && t("win.uncounted"),
    wins > 0 && t("win.tally", { count: wins }),
  ];
  const colours = winners.map((seat) => seatAt(seats, seat).colour);
  const mayApplaud = view.me.player !== null && !iWon;

  useEffect(() => {
    playSound(wonHere || tv ? FANFARE : applause());
    const timer = tv ? setTimeout(onDone, TV_MS) : undefined;
    return () => clearTimeout(timer);
  }, []);

  return (
    <>
      <div class="win-rays" />
      <TalkLane />
      <div class="win-title">
        <h1 class={classes(title.length > SHORT_TITLE && "long")} tabIndex={-1} aria-describedby="win-facts">
          {title}
        </h1>
        <p id="win-facts">{capital(facts.filter(Boolean).join("\u00a0· "))}</p>
      </div>
      <div
        class="win-islets"
        style={{ "--islets": Math.min(colours.length, 3), "--rows": Math.ceil(colours.length / 3) }}
      >
        {colours.map((colour) => (
          <IslandPicture key={colour} colour={colour} />
        ))}
        <Claps />
      </div>
      {!tv && (
        <div class="win-foot">
          <PageMessages place="bar" />
          <div class="win-cheers">
            {mayApplaud && (
              <Button class="phrase" data-testid="applaud" onClick={() => sayPhrase("clap")}>
                <span class="win-hands" aria-hidden="true">
                  👏
                </span>
                {t("win.applaud")}
              </Button>
            )}
            <Phrases names={iWon ? ["thanks", "well_played", "one_more"] : ["well_played", "one_more"]} />
          </div>
          <Button kind="primary" class="to-result" onClick={onDone}>
            {t("win.toResult")}
            <Icon name="ui-next" size={22} />
          </Button>
        </div>
      )}
      <Confetti colours={colours} />
    </>
  );
}

import { Dice, Emblem, Icon } from "../../art";
import { inOrder, seatAt } from "../../features/game/model";
import { LogLine } from "../../features/log/LogLine";
import { linesOfMove } from "../../features/log/lines";
import { isSpoken } from "../../features/log/spoken";
import { Countdown } from "../../features/players/Countdown";
import { companyOf } from "../../features/players/company";
import { type Standing, standingOf } from "../../features/players/standing";
import { PanelTalk } from "../../features/talk/TalkLane";
import { OpenOffers } from "../../features/trade/later";
import { type GameView, log } from "../../platform/net";
import { hasWords, listOf, t } from "../../platform/words";
import { Avatar, birdOf, classes } from "../../ui";
import { Welcome } from "./Gathering";

const RECENT_ENTRIES = 8;

function headline(view: GameView): string {
  const named = (seats: readonly number[]) => ({
    names: listOf(seats.map((seat) => seatAt(view.seats, seat).name)),
    count: seats.length,
  });
  if (view.stopped_by?.too_early) return t("result.void");
  // The winners' rows are marked, and more names than this would push them off the screen.
  if (view.winners.length > 2) return t("tv.manyWon", { count: view.winners.length });
  if (view.winners.length) return t("tv.won", named(view.winners));
  if (view.paused !== null) return t("tv.paused");
  const { step, waiting } = view.turn;
  if (step === "order") return t("tv.order");
  if (hasWords(`tv.step.${step}`)) return t(`tv.step.${step}`);
  if (step === "discard") return t("tv.discard");
  return t("tv.turn", named(waiting.map(({ seat }) => seat)));
}

function Score({ standing, won, left }: { standing: Standing; won: boolean; left?: boolean }) {
  const { seat, name, colour, points, active, online, badges, figures, orderRoll, clock } = standing;
  return (
    <li class={classes("panel", (active || won) && "active")} data-anchor={`seat-${seat}`}>
      <Avatar colour={colour} bird={birdOf(standing)} size="1.9em" />
      <b class="serif">{name}</b>
      <p class="tv-figures">
        {(orderRoll
          ? [{ icon: "ui-dice" as const, label: t("tv.order"), count: orderRoll, warn: false }]
          : figures
        ).map(({ icon, label, count, warn }) => (
          <span key={icon} class={classes(warn && "over")}>
            <Icon name={icon} size="1.2em" label={label} />
            {count}
          </span>
        ))}
        {badges.map(({ icon, label }) => (
          <Icon key={label} name={icon} size="1.3em" label={label} />
        ))}
        {(left || online === false) && <i>{t(left ? "tv.left" : "game.player.away")}</i>}
        <Countdown clock={clock} seat={seat} />
      </p>
      <p class="tv-points serif">
        {points}
        <span class="sr-only">{t("game.player.points", { count: points })}</span>
      </p>
      <PanelTalk colour={colour} />
    </li>
  );
}

/** The latest events, newest first. Talk passes at its speaker's score, and is not kept on the screen. */
function Latest({ view }: { view: GameView }) {
  const lines = log.value
    .filter(({ events }) => !events.some(isSpoken))
    .slice(-RECENT_ENTRIES)
    .reverse()
    .flatMap(({ seq, events }) =>
      linesOfMove(events, view.seats)
        .filter(({ tone }) => tone !== "turn")
        .map((line, i) => <LogLine key={`${seq}.${i}`} line={line} />),
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="tv-latest" tabIndex={0}>
      {lines}
    </div>
  );
}

/** While a bargain is open it has the log's place. Five or six scores leave room for one offer. */
function Happening({ view }: { view: GameView }) {
  const open = view.offers.filter(({ to, declined }) => declined.length < to.length);
  const offers = open.slice(view.players.length > 4 ? -1 : -2).reverse();
  return offers.length > 0 ? <OpenOffers view={view} offers={offers} /> : <Latest view={view} />;
}

/** Those who sat down after the game, and so have no score. */
function Newcomers({ view }: { view: GameView }) {
  const joined = view.seats.slice(view.players.length).filter(({ left }) => !left);
  if (joined.length === 0) return null;
  return (
    <p class="tv-newcomers">
      {t("tv.joined")}
      {joined.map(({ id, name, colour }) => (
        <b key={id}>
          <Emblem colour={colour} size="1.2em" /> {name}
        </b>
      ))}
    </p>
  );
}

export function Scores({ view }: { view: GameView }) {
  const company = companyOf(view);
  const { dice } = view.turn;
  return (
    <>
      <ol class="tv-seats">
        {inOrder(view).map((seat) => {
          const player = view.players[seat];
          return (
            player && (
              <Score
                key={seat}
                standing={standingOf(company, seat, player)}
                left={view.seats[seat]?.left}
                won={view.winners.includes(seat) && !view.stopped_by?.too_early}
              />
            )
          );
        })}
      </ol>
      <div class="tv-status serif">
        <p role="status">{headline(view)}</p>
        {dice && !view.winners.length && (
          <Dice values={dice} size="1.8em" data-anchor="dice" label={dice.join(" + ")} />
        )}
      </div>
      {view.status === "finished" ? (
        <>
          <Newcomers view={view} />
          <Welcome view={view} />
        </>
      ) : (
        <Happening view={view} />
      )}
    </>
  );
}

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Dice, Icon } from "../../art";
import { Board } from "../../board";
import { MuteButton } from "../../features/effects";
import { modulesOf } from "../../features/game/inPlay";
import type { Seated } from "../../features/game/model";
import { piecesOf } from "../../features/game/pieces";
import { WithChips, WithModules } from "../../features/game/WithModules";
import { Bank } from "../../features/hand/Bank";
import { LinkField } from "../../features/invite/Invite";
import { Players } from "../../features/players/Players";
import type { Film } from "../../features/replays/film";
import { OpenCards, RecentMoves, TurningPoints } from "../../features/replays/panels";
import { scenesOf, sees, writeLink } from "../../features/replays/scenes";
import { type Playback, usePlayback } from "../../features/replays/usePlayback";
import { layout, viewport } from "../../platform/browser/viewport";
import { allowSoundOnTaps } from "../../platform/sounds";
import { t } from "../../platform/words";
import { Dialog, IconButton, MessageArea, Segments } from "../../ui";
import { useTitle } from "../../ui/Page";
import { Transport } from "./Transport";
import "../../features/replays/replay.css";

interface ReplayProps {
  film: Film;
  seats: readonly Seated[];
  title: string;
  back: string;
  /** The address that friends can open. A file from this device has none. */
  link?: string;
  /** Shown in a corner of the board. */
  seal?: ComponentChildren;
}

const TABS = ["moves", "cards", "points"] as const;

function ViewerChoice({ seats, playback }: { seats: readonly Seated[]; playback: Playback }) {
  return (
    <label class="replay-viewer">
      <Icon name="ui-eye" size={20} />
      <select
        aria-label={t("replay.viewer")}
        value={playback.viewer ?? ""}
        onChange={({ currentTarget: { value } }) => playback.setViewer(value ? Number(value) : null)}
      >
        <option value="">{t("replay.allOpen")}</option>
        {seats.map(({ name }, seat) => (
          <option key={seat} value={seat}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function ShareMove({ link }: { link: string }) {
  const [shared, setShared] = useState<string | null>(null);
  return (
    <>
      <IconButton icon="ui-link" label={t("replay.link")} onClick={() => setShared(link)} />
      {shared && (
        <Dialog title={t("replay.link")} onClose={() => setShared(null)}>
          <LinkField link={shared} label={t("replay.link")} />
        </Dialog>
      )}
    </>
  );
}

function Pane({ name, children }: { name: (typeof TABS)[number]; children: ComponentChildren }) {
  return (
    <section class={`replay-pane panel replay-${name}`} aria-label={t(`replay.tab.${name}`)}>
      {layout.value === "laptop" && <h2 class="caption">{t(`replay.tab.${name}`)}</h2>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div tabIndex={0}>{children}</div>
    </section>
  );
}

export function Replay(props: ReplayProps) {
  return (
    <WithModules names={modulesOf(props.film.start)}>
      <Playing {...props} />
    </WithModules>
  );
}

function Playing({ film, seats, title, back, link, seal }: ReplayProps) {
  const playback = usePlayback(film);
  const { move, viewer } = playback;
  const scenes = useMemo(() => scenesOf(film), [film]);
  const filmed = scenes[move] ?? film.start;
  const scene = {
    ...filmed,
    seats,
    open: filmed.secrets.map((each, seat) => (sees(viewer, seat) ? each : undefined)),
  };
  const [tab, setTab] = useState<(typeof TABS)[number]>("moves");
  const laptop = layout.value === "laptop";
  const roomy = seats.length <= 4 && viewport.value.height >= 860;
  const hidden = scene.held.map((cards, seat) =>
    sees(viewer, seat) ? cards.filter((card) => card === "victory_point").length : 0,
  );
  const touched = film.frames[move - 1]?.events.flatMap((event) =>
    event.type === "built" ? event.at : event.type === "ship_moved" ? event.to : [],
  );
  const panes = {
    moves: <RecentMoves film={film} seats={seats} playback={playback} />,
    cards: <OpenCards scene={scene} seats={seats} viewer={viewer} />,
    points: <TurningPoints film={film} seats={seats} playback={playback} />,
  };
  const pane = (name: typeof tab) => (
    <Pane key={name} name={name}>
      {panes[name]}
    </Pane>
  );
  useTitle(title);
  useEffect(allowSoundOnTaps, []);

  return (
    <main class="replay" data-layout={layout.value} data-testid="replay" data-move={move}>
      <header class="replay-bar">
        <a class="btn bare square" href={back} aria-label={t("common.back")}>
          <Icon name="ui-back" size={20} />
        </a>
        <h1 class={laptop ? undefined : "sr-only"}>{title}</h1>
        {!laptop && <ViewerChoice seats={seats} playback={playback} />}
        <MuteButton />
        {link && <ShareMove link={link + writeLink(move, viewer)} />}
      </header>
      <div class="replay-board">
        <WithChips scene={scene}>
          <Board
            map={scene.board}
            pieces={piecesOf(scene)}
            robber={scene.robber}
            pirate={scene.pirate}
            highlight={touched}
          />
        </WithChips>
        {scene.turn.dice && (
          <Dice
            values={scene.turn.dice}
            size={laptop ? 44 : 30}
            data-anchor="dice"
            label={scene.turn.dice.join(" + ")}
          />
        )}
        {seal}
      </div>
      <div class="replay-players">
        <Players scene={scene} hidden={hidden} layout={!laptop ? "chips" : roomy ? "panels" : "slim"} />
        {laptop && <ViewerChoice seats={seats} playback={playback} />}
        {laptop && pane("cards")}
      </div>
      <div class="replay-details">
        <MessageArea />
        {laptop ? (
          <Bank bank={scene.bank} />
        ) : (
          <Segments
            label={t("replay.show")}
            options={TABS}
            value={tab}
            word={(name) => t(`replay.tab.${name}`)}
            onChange={setTab}
            onSea
          />
        )}
        {laptop ? [pane("points"), pane("moves")] : pane(tab)}
      </div>
      <Transport film={film} playback={playback} />
    </main>
  );
}

/** What the replay shows beside the board: the open cards, the turning points and the log. */

import { useEffect, useRef } from "preact/hooks";
import { Emblem, Icon, type IconName, MiniCard, RESOURCES, ResourceIcon } from "../../art";
import { t } from "../../platform/words";
import { countOf, resourceName } from "../game/cards";
import { inOrder, type Seated, seatAt } from "../game/model";
import { LogLine } from "../log/LogLine";
import { linesOfMove } from "../log/lines";
import { Ending } from "./Ending";
import type { Film, Scene } from "./film";
import { asSeenBy, sees, type Viewer } from "./scenes";
import type { Playback } from "./usePlayback";

const LOGGED_MOVES = 30;

export function OpenCards({
  scene,
  seats,
  viewer,
}: {
  scene: Scene;
  seats: readonly Seated[];
  viewer: Viewer;
}) {
  return (
    <ul class="open-cards">
      {inOrder({ ...scene, seats }).map((seat) => {
        const hand = scene.hands[seat] ?? {};
        const { name, colour } = seatAt(seats, seat);
        return (
          sees(viewer, seat) && (
            <li key={seat} data-hand={seat} title={name}>
              <Emblem colour={colour} size={22} label={name} />
              {RESOURCES.map((resource) => (
                <span key={resource} data-count={countOf(hand, resource)}>
                  <ResourceIcon resource={resource} size={20} label={resourceName(resource)} />
                  {countOf(hand, resource)}
                </span>
              ))}
              {scene.held[seat]?.map((card, i) => (
                <MiniCard key={i} face={card} size={16} label={t(`common.card.${card}`)} />
              ))}
            </li>
          )
        );
      })}
    </ul>
  );
}

const POINT_ICONS: Record<Film["turning_points"][number]["kind"], IconName> = {
  first_turn: "ui-dice",
  lead: "ui-chart",
  longest_road: "badge-road",
  largest_army: "badge-army",
  island: "anchor",
  monopoly: "dev-monopoly",
  side_deal: "ui-bank",
  flood: "module-flood",
  storey: "module-lighthouse",
  vow: "module-vow",
  end: "dev-victory",
};

interface FilmProps {
  film: Film;
  seats: readonly Seated[];
  playback: Playback;
}

export function TurningPoints({ film, seats, playback }: FilmProps) {
  const current = film.turning_points.findLast(({ move }) => move < playback.move);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <ol ref={list} class="turning-points">
      {film.turning_points.map((point) => (
        <li key={point.move}>
          <button
            type="button"
            aria-current={point === current}
            onClick={() => playback.goTo(point.move + 1)}
          >
            <Icon name={POINT_ICONS[point.kind]} size={20} />
            <span>
              {t(`replay.point.${point.kind}`, {
                name: seatAt(seats, point.seat).name,
                context: point.seat === null ? "nobody" : undefined,
              })}
            </span>
            <small>{point.move + 1}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** The latest moves. The pane keeps the newest, which is last, in sight. */
export function RecentMoves({ film, seats, playback: { move, last, viewer } }: FilmProps) {
  const from = Math.max(0, move - LOGGED_MOVES);
  if (move === 0)
    return (
      <div class="recent-moves">
        <p class="soft">{t("replay.begin")}</p>
        <Ending film={film} />
      </div>
    );
  return (
    <ol class="recent-moves">
      {film.frames.slice(from, move).map(({ events }, i) => (
        <li key={from + i}>
          {linesOfMove(
            events.map((event) => asSeenBy(viewer, event)),
            seats,
          ).map((line, n) => (
            <LogLine key={n} line={line} />
          ))}
          {from + i === last - 1 && <Ending film={film} />}
        </li>
      ))}
    </ol>
  );
}

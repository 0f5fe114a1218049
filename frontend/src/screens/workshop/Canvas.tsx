import { useRef, useState } from "preact/hooks";
import { Drawing as Art, Figure, TokenShape } from "../../art";
import type { Place } from "../../board";
import { beyond, boxAround, distance, hexesAt, percentIn, pointOf, tileAt } from "../../board/geometry";
import { harbourName } from "../../board/naming";
import { byKey, readingOrder } from "../../board/reach";
import { signMarkup } from "../../board/Scenery";
import { t } from "../../platform/words";
import { change, drawing } from "./draft";
import { type Brush, coastOf, type DrawnHex, hexesWithin, OUTLAWS, painted, regionName } from "./drawing";
import { RegionBadge } from "./RegionBadge";

/** How far from a place's middle a touch still means it. */
const REACH = 100;

function Tile({ hex: { at, terrain, token, fixed_terrain, fixed_token, region } }: { hex: DrawnHex }) {
  const point = pointOf(at);
  const markup = `<use href="#hex-${terrain}" x="-88" y="-101" width="176" height="202"/>`;
  return (
    <g data-hex={at} data-terrain={terrain}>
      <Art box={[-88, -101, 176, 202]} markup={markup} {...point} />
      {terrain !== "sea" && !fixed_terrain && <path d={tileAt(point)} class="workshop-loose" />}
      {token && (
        <g opacity={fixed_token ? 1 : 0.5}>
          <TokenShape number={token} {...point} scale={1.5} />
        </g>
      )}
      {typeof region === "number" && <RegionBadge region={region} x={point.x} y={point.y - 62} />}
    </g>
  );
}

function labelOf(at: Place, isEdge: boolean): string {
  const { hexes, harbours } = drawing.value;
  const hex = hexes.find((each) => hexesAt(at).includes(each.at) && (!isEdge || each.terrain !== "sea"));
  const harbour = harbours.find((each) => each.at === at);
  const fixed = hex?.fixed_terrain && hex.terrain !== "sea" && t("workshop.fixed");
  const what = hex ? `${t(`common.terrain.${hex.terrain}`)} ${hex.token ?? ""}`.trim() : t("workshop.empty");
  return [
    at,
    isEdge ? t("workshop.coastOf", { what }) : what,
    !isEdge && fixed,
    !isEdge && typeof hex?.region === "number" && t("workshop.region", { name: regionName(hex.region) }),
    ...OUTLAWS.map((outlaw) => drawing.value[outlaw] === at && t(`common.piece.${outlaw}`)),
    harbour && harbourName(harbour),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Canvas({ radius, brush }: { radius: number; brush: Brush }) {
  const { hexes, harbours } = drawing.value;
  const grid = hexesWithin(radius);
  const isEdge = brush.kind === "harbour";
  const makesStrokes = !isEdge && brush.kind !== "outlaw";
  const spots = (isEdge ? coastOf(drawing.value) : grid)
    .map((at) => ({ at, point: pointOf(at) }))
    .sort(readingOrder);
  const box = boxAround(grid.map((at) => ({ ...pointOf(at), radius: 104 })));
  const [visited, setVisited] = useState<Place>("0,0");
  const stop = spots.find(({ at }) => at === visited) ?? spots[0];
  const stroke = useRef<{ places: Set<Place>; hasChanged: boolean } | null>(null);

  function paint(event: PointerEvent) {
    const frame = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const point = {
      x: box.x + ((event.clientX - frame.left) / frame.width) * box.width,
      y: box.y + ((event.clientY - frame.top) / frame.height) * box.height,
    };
    const [nearest] = [...spots].sort(
      (one, other) => distance(one.point, point) - distance(other.point, point),
    );
    if (
      !stroke.current ||
      !nearest ||
      distance(nearest.point, point) > REACH ||
      stroke.current.places.has(nearest.at)
    )
      return;
    const before = drawing.peek();
    change(painted(before, nearest.at, brush), stroke.current.hasChanged);
    stroke.current.places.add(nearest.at);
    stroke.current.hasChanged ||= drawing.peek() !== before;
  }

  function onKeyDown(event: KeyboardEvent, from: (typeof spots)[number]) {
    const to = byKey(spots, from, event.key);
    if (!to) return;
    event.preventDefault();
    const buttons = (event.currentTarget as HTMLElement).parentElement?.querySelectorAll("button");
    buttons?.[spots.indexOf(to)]?.focus();
  }

  const mooring = (edge: Place) => {
    const shore = hexes.find(({ at, terrain }) => terrain !== "sea" && hexesAt(edge).includes(at));
    return beyond(pointOf(edge), pointOf(shore?.at ?? "0,0"), 34);
  };

  return (
    <fieldset
      class="workshop-canvas"
      aria-label={t("workshop.canvas")}
      style={{ "--ratio": box.width / box.height }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        stroke.current = { places: new Set(), hasChanged: false };
        paint(event);
      }}
      onPointerMove={(event) => makesStrokes && event.buttons && paint(event)}
      onLostPointerCapture={() => {
        stroke.current = null;
      }}
    >
      <svg viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`} aria-hidden="true">
        <path d={grid.map((at) => tileAt(pointOf(at))).join("")} class="workshop-grid" />
        {hexes.map((hex) => (
          <Tile key={hex.at} hex={hex} />
        ))}
        {OUTLAWS.map((outlaw) => {
          const at = drawing.value[outlaw];
          return at && <Figure key={outlaw} name={outlaw} {...pointOf(at)} scale={1.5} />;
        })}
        {isEdge &&
          spots.map(({ at, point }) => (
            <circle key={at} cx={point.x} cy={point.y} r="15" class="workshop-coast" />
          ))}
        {harbours.map((harbour) => (
          <Art
            key={harbour.at}
            data-harbour={harbour.at}
            box={[-35, -35, 70, 72]}
            markup={signMarkup(harbour)}
            {...mooring(harbour.at)}
            scale={1.4}
          />
        ))}
      </svg>
      {spots.map((spot) => (
        <button
          key={spot.at}
          type="button"
          data-spot={spot.at}
          style={percentIn(box, spot.point)}
          tabIndex={spot === stop ? 0 : -1}
          aria-label={labelOf(spot.at, isEdge)}
          onFocus={() => setVisited(spot.at)}
          onKeyDown={(event) => onKeyDown(event, spot)}
          onClick={() => change(painted(drawing.peek(), spot.at, brush))}
        />
      ))}
    </fieldset>
  );
}

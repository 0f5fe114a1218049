import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, Picture, RESOURCES, type Terrain, Token } from "../../art";
import { harbourName } from "../../board/naming";
import { capital } from "../../features/game/cards";
import { t } from "../../platform/words";
import { Segments, Switch } from "../../ui";
import { SettingWords } from "../../ui/Setting";
import { type Brush, OUTLAWS, regionName, TOKENS, type Trade } from "./drawing";
import { RegionBadge } from "./RegionBadge";

const TERRAINS: Terrain[] = ["sea", "gold", "desert", "forest", "pasture", "fields", "hills", "mountains"];
const TRADES: Trade[] = ["any", ...RESOURCES];
const TABS = ["terrain", "number", "harbour", "mark"] as const;
const REGIONS = [0, 1, 2, 3, 4, 5, 6];

interface Swatch {
  name: string;
  label: string;
  brush: Brush;
  picture: ComponentChildren;
}

function terrainSwatches(fixed: boolean): Swatch[] {
  return [
    {
      name: "land",
      label: t("workshop.brush.land"),
      brush: { kind: "land" },
      picture: <Icon name="logo" size={38} />,
    },
    ...TERRAINS.map(
      (terrain): Swatch => ({
        name: terrain,
        label: capital(t(`common.terrain.${terrain}`)),
        brush: { kind: "terrain", terrain, fixed },
        picture: <Icon name={`hex-${terrain}`} size={38} />,
      }),
    ),
    {
      name: "erase",
      label: t("workshop.brush.erase"),
      brush: { kind: "erase" },
      picture: <Icon name="ui-trash" size={24} />,
    },
  ];
}

function numberSwatches(fixed: boolean): Swatch[] {
  return TOKENS.map((token) => ({
    name: `${token}`,
    label: `${token}`,
    brush: { kind: "number", token, fixed },
    picture: <Token number={token} size={36} />,
  }));
}

function harbourSwatches(): Swatch[] {
  return TRADES.map((trade) => ({
    name: trade,
    label: capital(harbourName({ at: "", trade })),
    brush: { kind: "harbour", trade },
    picture: <Icon name={trade === "any" ? "anchor" : `res-${trade}`} size={32} />,
  }));
}

function markSwatches(): Swatch[] {
  return [
    ...REGIONS.map(
      (region): Swatch => ({
        name: regionName(region),
        label: capital(t("workshop.region", { name: regionName(region) })),
        brush: { kind: "region", region },
        picture: (
          <Picture size={32} viewBox="-30 -30 60 60">
            <RegionBadge region={region} x={0} y={0} />
          </Picture>
        ),
      }),
    ),
    {
      name: "no-region",
      label: t("workshop.brush.noRegion"),
      brush: { kind: "region", region: null },
      picture: <Icon name="ui-block" size={24} />,
    },
    ...OUTLAWS.map(
      (outlaw): Swatch => ({
        name: outlaw,
        label: capital(t(`common.piece.${outlaw}`)),
        brush: { kind: "outlaw", outlaw },
        picture: <Icon name={outlaw} size={38} />,
      }),
    ),
  ];
}

const SWATCHES = {
  terrain: terrainSwatches,
  number: numberSwatches,
  harbour: harbourSwatches,
  mark: markSwatches,
};

function hintOf(brush: Brush): string {
  if (brush.kind === "region" && brush.region === null) return t("workshop.hint.noRegion");
  return t(`workshop.hint.${brush.kind === "outlaw" ? brush.outlaw : brush.kind}`);
}

/** The brush in hand, and the controls that choose it. */
export function usePalette(): [Brush, ComponentChildren] {
  const [tab, setTab] = useState<(typeof TABS)[number]>("terrain");
  const [fixed, setFixed] = useState(true);
  const [name, setName] = useState("land");
  const swatches = SWATCHES[tab](fixed);
  const chosen = swatches.find((each) => each.name === name) ?? (swatches[0] as Swatch);
  const { kind } = chosen.brush;
  const palette = (
    <>
      <Segments
        label={t("workshop.paint")}
        options={TABS}
        value={tab}
        word={(each) => t(`workshop.tab.${each}`)}
        onChange={setTab}
      />
      <fieldset class="workshop-swatches" aria-label={t(`workshop.tab.${tab}`)}>
        {swatches.map((swatch) => (
          <button
            key={swatch.name}
            type="button"
            data-brush={swatch.name}
            aria-pressed={swatch === chosen}
            aria-label={swatch.label}
            title={swatch.label}
            onClick={() => setName(swatch.name)}
          >
            {swatch.picture}
          </button>
        ))}
      </fieldset>
      {kind === "number" || (kind === "terrain" && chosen.name !== "sea") ? (
        <Switch
          label={t("workshop.fix", { brush: chosen.label })}
          hint={t(`workshop.hint.${fixed ? "fixed" : "loose"}`)}
          checked={fixed}
          onChange={setFixed}
        />
      ) : (
        <p class="setting">
          <SettingWords label={chosen.label} hint={hintOf(chosen.brush)} />
        </p>
      )}
    </>
  );
  return [chosen.brush, palette];
}

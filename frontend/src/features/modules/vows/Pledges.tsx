import { useEffect, useState } from "preact/hooks";
import { Emblem, Icon, type IconName } from "../../../art";
import { fleeting } from "../../../platform/causes";
import type { GameView, Schemas } from "../../../platform/net";
import { t } from "../../../platform/words";
import { Button } from "../../../ui";
import { Chip, Meter } from "../../game/Chip";
import { can, inOrder, legalOf, type Scene, seatAt } from "../../game/model";
import { act } from "../../game/state";

type Vow = Schemas["KeepVow"]["vow"];

const PICTURES: Partial<Record<Vow, IconName>> = {
  shepherd: "res-wool",
  forester: "res-lumber",
  miller: "res-grain",
  miner: "res-ore",
  potter: "res-brick",
  ferryman: "anchor",
  fisher: "hex-sea",
  hermit: "hex-desert",
  islander: "hex-gold",
  watchman: "dev-knight",
  scholar: "dev-discoveries",
  pedlar: "dev-monopoly",
  carter: "back-resource",
  wanderer: "dev-roads",
  roadmender: "badge-road",
  hearth: "shield",
};

export const open = fleeting(false);

export function VowWords({ vow }: { vow: Vow }) {
  return (
    <span>
      <b>{t(`vows.${vow}.name`)}</b>
      <small>{t(`vows.${vow}.asks`)}</small>
    </span>
  );
}

function Choice({ view }: { view: GameView }) {
  const [chosen, choose] = useState<Vow | null>(null);
  return (
    <>
      <p>{t("vows.about.choose")}</p>
      {legalOf(view, "keep_vow").map(({ vow }) => (
        <button
          key={vow}
          type="button"
          class="vow-card"
          data-vow={vow}
          aria-pressed={vow === chosen}
          onClick={() => choose(vow)}
        >
          <Icon name={PICTURES[vow] ?? "module-vow"} size={40} />
          <VowWords vow={vow} />
        </button>
      ))}
      <div class="dialog-actions">
        <Button onClick={close}>{t("vows.seeMap")}</Button>
        <Button
          kind="primary"
          data-action="keep_vow"
          disabled={!chosen}
          onClick={() => chosen && act({ do: "keep_vow", vow: chosen })}
        >
          {t("vows.keep")}
        </Button>
      </div>
    </>
  );
}

function close(): void {
  open.value = false;
}

function DeclareButton() {
  const declare = async () => (await act({ do: "declare_vow" })) && close();
  return (
    <Button kind="primary" data-action="declare_vow" onClick={declare}>
      {t("vows.declare")}
    </Button>
  );
}

function Everyone({ scene, own, view }: { scene: Scene; own?: Schemas["OwnVows"] | null; view?: GameView }) {
  const { pledges = [] } = scene.modules.vows ?? {};
  return (
    <>
      {own?.kept && !pledges[view?.seat ?? -1]?.declared && (
        <>
          <div class="vow-card">
            <Icon name={PICTURES[own.kept] ?? "module-vow"} size={40} />
            <VowWords vow={own.kept} />
          </div>
          <Meter filled={own.done} of={own.needed} />
          <p>
            <b>{t("vows.state.own", { done: own.done, needed: own.needed })}</b>{" "}
            {t(own.done < own.needed ? "vows.about.kept" : "vows.about.true")}
          </p>
          {view && can(view, "declare_vow") && <DeclareButton />}
        </>
      )}
      <ul class="module-rows">
        {inOrder(scene).map((seat) => {
          const { name, colour } = seatAt(scene.seats, seat);
          const vow = pledges[seat]?.vow ?? scene.open?.[seat]?.vows?.kept;
          const declared = pledges[seat]?.declared;
          if (seat === view?.seat && !declared) return null;
          return (
            <li key={seat}>
              <Emblem colour={colour} size={22} label={name} />
              {vow ? <VowWords vow={vow} /> : <span class="soft">{t("vows.secretOf", { name })}</span>}
              <Icon
                name={declared ? "module-vow" : "module-sealed"}
                size={26}
                label={t(declared ? "vows.declared" : "vows.undeclared")}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function Pledges({ scene, view }: { scene: Scene; view?: GameView }) {
  const own = view?.secrets?.vows;
  const choosing = !!view && can(view, "keep_vow");
  const declarable = !!view && can(view, "declare_vow");
  const declared = scene.modules.vows?.pledges.filter((pledge) => pledge.declared).length ?? 0;
  const striving = own?.kept && !scene.modules.vows?.pledges[view?.seat ?? -1]?.declared ? own : undefined;
  const [done, needed] = striving ? [striving.done, striving.needed] : [declared, scene.players.length];
  useEffect(() => {
    open.value = choosing;
  }, [choosing]);
  const details = choosing ? <Choice view={view} /> : <Everyone {...{ scene, own, view }} />;
  const label = t(striving ? "vows.state.own" : "vows.state.all", { done, needed });
  // The chip does not name the vow, which a neighbour could read over a shoulder.
  return (
    <Chip
      name="vows"
      icon={striving ? "module-sealed" : "module-vow"}
      title={t(choosing ? "game.prompt.vow" : "vows.title")}
      shortcut="V"
      calling={choosing || declarable}
      gauge={{ filled: done, of: needed }}
      {...{ label, open, details }}
    >
      {t(striving ? "vows.mine" : "vows.short")}
    </Chip>
  );
}

import { useState } from "preact/hooks";
import { Emblem, ResourceIcon } from "../../../art";
import { fleeting } from "../../../platform/causes";
import type { GameView, Schemas } from "../../../platform/net";
import { listOf, t } from "../../../platform/words";
import { Button, Stepper } from "../../../ui";
import { Chip } from "../../game/Chip";
import { adding, type Cards, countOf, resourceName, same, size } from "../../game/cards";
import { can, inOrder, legalOf, type Scene, seatAt } from "../../game/model";
import { act } from "../../game/state";
import { Tower } from "./Tower";

type Lighthouse = Schemas["LighthouseView"];

const open = fleeting(false);

export const lightsLamp = (view: GameView, { cards }: { cards: Cards }): boolean =>
  size(cards) === view.modules.lighthouse?.lamp_lacks;

function Gift({ view, takes }: { view: GameView; takes: Schemas["StoreyView"]["takes"] }) {
  const [cards, setCards] = useState<Cards>({});
  const gifts = legalOf(view, "give_cards");
  const giftOf = (chosen: Cards) => gifts.find((gift) => same(gift.cards, chosen));
  const gift = giftOf(cards);
  async function give() {
    if (gift && (await act(gift))) open.value = false;
  }
  return (
    <>
      <ul class="module-rows" data-repeatable>
        {takes.map((resource) => (
          <li key={resource} data-gift={resource}>
            <ResourceIcon resource={resource} size={28} />
            <span>
              {resourceName(resource)}
              <small>{t("lighthouse.held", { held: countOf(view.hand, resource) })}</small>
            </span>
            <Stepper
              label={resourceName(resource)}
              value={countOf(cards, resource)}
              min={0}
              max={countOf(cards, resource) + (giftOf(adding(cards, resource, 1)) ? 1 : 0)}
              onChange={(count) => setCards(adding(cards, resource, count - countOf(cards, resource)))}
            />
          </li>
        ))}
      </ul>
      <Button kind="primary" data-action="give_cards" disabled={!gift} onClick={give}>
        {gift
          ? t(lightsLamp(view, gift) ? "lighthouse.light" : "lighthouse.give", {
              cards: t("common.cards", { count: size(cards) }),
            })
          : t("lighthouse.choose")}
      </Button>
    </>
  );
}

function Givers({ scene, tower }: { scene: Scene; tower: Lighthouse }) {
  const givers = inOrder(scene).filter((seat) => tower.gifts_in_all[seat]);
  return (
    <ul class="module-rows">
      {givers.map((seat) => (
        <li key={seat}>
          <Emblem colour={seatAt(scene.seats, seat).colour} size={22} />
          <span>
            <bdi>{seatAt(scene.seats, seat).name}</bdi>
            <small>{t("lighthouse.inAll", { total: tower.gifts_in_all[seat] })}</small>
          </span>
          {tower.leader === seat && <span class="badge">{t("lighthouse.leads")}</span>}
          {!!tower.gifts[seat] && <b>{t("common.cards", { count: tower.gifts[seat] })}</b>}
        </li>
      ))}
    </ul>
  );
}

export function Site({ scene, tower, view }: { scene: Scene; tower: Lighthouse; view?: GameView }) {
  const level = tower.storeys.findIndex(({ builder }) => builder === null);
  const takes = tower.storeys[level]?.takes;
  const given = tower.gifts.reduce((sum, count) => sum + count, 0);
  const wanted = listOf(takes?.map((each) => t(`common.resource.${each}`)) ?? [], "disjunction");
  const label = takes
    ? t("lighthouse.state", { storey: level + 1, given, size: tower.size, wanted })
    : t("lighthouse.lit");
  const { leader } = tower;
  const calling = view && can(view, "give_cards");
  // What a gift leads to is said above the button that makes it.
  const details = (
    <>
      <Tower tower={tower} seats={scene.seats} />
      <p class="tower-rules">
        <b>{label}</b>{" "}
        {leader !== null &&
          t("lighthouse.leadsWith", { name: seatAt(scene.seats, leader).name, given: tower.gifts[leader] })}
      </p>
      <ul class="tower-rules">
        {(takes ? ["limit", "storey", "lamp"] : ["tie"]).map((rule) => (
          <li key={rule}>{t(`lighthouse.rule.${rule}`)}</li>
        ))}
      </ul>
      {takes && calling && <Gift key={level} view={view} takes={takes} />}
      <Givers scene={scene} tower={tower} />
    </>
  );
  return (
    <Chip
      name="lighthouse"
      icon="module-lighthouse"
      title={t("lighthouse.title")}
      shortcut="L"
      gauge={takes && { filled: given, of: tower.size }}
      {...{ label, calling, open, details }}
    >
      {t(takes ? "lighthouse.short" : "lighthouse.shortLit")}
      <span class="tower-wants">
        {takes?.map((each) => (
          <ResourceIcon key={each} resource={each} size="1.5em" />
        ))}
      </span>
    </Chip>
  );
}

import { useState } from "preact/hooks";
import { Emblem, type Resource } from "../../art";
import { send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { adding, type Cards, size } from "../game/cards";
import { ResourceTiles } from "../game/ResourceTiles";
import { isPerson, nameOf } from "../table/people";
import { closeSheet } from "../table/sheet";
import "../game/parts.css";
import "./fouls.css";

const MOST_CARDS = 4;

/** A tap adds a card. With four chosen, it takes that kind away. */
const tapped = (cards: Cards, resource: Resource): Cards =>
  adding(cards, resource, size(cards) < MOST_CARDS ? 1 : -MOST_CARDS);

export function CallFoul({ view }: { view: TableView }) {
  const others = view.seats.filter((seat) => isPerson(seat) && seat.id !== view.me.player);
  const [named, setNamed] = useState(others.length === 2 ? others.map(({ id }) => id) : []);
  const [cards, setCards] = useState<Record<number, Cards>>({});
  const [first, second] = named.map((player) => ({ player, cards: cards[player] ?? {} }));
  const toggle = (id: number) =>
    setNamed(named.includes(id) ? named.filter((each) => each !== id) : [...named.slice(-1), id]);
  async function call() {
    if (first && second && (await send({ type: "call_foul", accused: [first, second] }))) closeSheet();
  }
  return (
    <>
      <p>{t("sheets.foul.about")}</p>
      <fieldset class="wrapped-buttons" aria-label={t("sheets.foul.who")}>
        {others.map(({ id, name, colour }) => (
          <Button
            key={id}
            small
            kind={named.includes(id) ? "sea" : "plain"}
            aria-pressed={named.includes(id)}
            onClick={() => toggle(id)}
          >
            <Emblem colour={colour} size={20} />
            {name}
          </Button>
        ))}
      </fieldset>
      {named.map((player) => {
        const label = t("sheets.foul.cards", { name: nameOf(view, player) });
        const chosen = cards[player] ?? {};
        return (
          <div key={player} class="foul-cards">
            <small class="soft">{label}</small>
            <ResourceTiles
              name={`foul-${player}`}
              label={label}
              chosen={chosen}
              onTap={(each) => setCards({ ...cards, [player]: tapped(chosen, each) })}
            />
          </div>
        );
      })}
      <Button
        kind="primary"
        data-action="call-foul"
        disabled={!first || !second || !size(first.cards) || !size(second.cards)}
        onClick={call}
      >
        {t("sheets.foul.call")}
      </Button>
    </>
  );
}

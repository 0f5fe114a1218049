import { useState } from "preact/hooks";
import { Emblem, RESOURCES, type Resource } from "../../art";
import { log, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, IconButton } from "../../ui";
import { adding, type Cards, countOf, size, wordCards } from "../game/cards";
import { ResourceTiles } from "../game/ResourceTiles";
import { type Spoken, wordsOf } from "../log/spoken";
import { isPerson, nameOf } from "../table/people";
import { closeSheet } from "../table/sheet";
import { Quote } from "../talk/Quote";
import { suspectsOf } from "./suspects";
import "../game/parts.css";
import "./fouls.css";

const MOST_CARDS = 4;

/** `about` is the line of talk from which the call is made. */
export function CallFoul({ view, about }: { view: TableView; about: Spoken | null }) {
  const others = view.seats.filter((seat) => isPerson(seat) && seat.id !== view.me.player);
  const ids = others.map(({ id }) => id);
  const [guess] = useState(() =>
    about
      ? suspectsOf(
          about,
          log.peek().flatMap(({ events }) => events),
          ids,
        )
      : { named: ids.length === 2 ? ids : [], cards: {} },
  );
  const [named, setNamed] = useState(guess.named);
  const [cards, setCards] = useState<Record<number, Cards>>(guess.cards);
  const [first, second] = named.map((player) => ({ player, cards: cards[player] ?? {} }));
  const toggle = (id: number) =>
    setNamed(named.includes(id) ? named.filter((each) => each !== id) : [...named.slice(-1), id]);
  async function call() {
    if (first && second && (await send({ type: "call_foul", accused: [first, second] }))) closeSheet();
  }
  return (
    <>
      {about && <Quote who={about.who} text={wordsOf(about)} />}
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
        const change = (resource: Resource, by: number) =>
          setCards({ ...cards, [player]: adding(chosen, resource, by) });
        return (
          <div key={player} class="foul-cards">
            <small class="soft">{label}</small>
            <ResourceTiles
              name={`foul-${player}`}
              label={label}
              chosen={chosen}
              onTap={(each) => size(chosen) < MOST_CARDS && change(each, 1)}
            />
            <div class="foul-fewer" data-repeatable>
              {RESOURCES.map((each) => (
                <IconButton
                  key={each}
                  kind="plain"
                  icon="ui-minus"
                  label={t("sheets.foul.fewer", { card: wordCards({ [each]: 1 }) })}
                  disabled={!countOf(chosen, each)}
                  onClick={() => change(each, -1)}
                />
              ))}
            </div>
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

import { fleeting } from "../../platform/causes";
import type { TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import type { Spoken } from "../log/spoken";
import { type Feature, later } from "../table/features";
import { Entry } from "../table/Menu";
import { isPerson } from "../table/people";
import { sheet } from "../table/sheet";
import { Foul } from "./Foul";

const CallFoul = later(() => import("./CallFoul").then((module) => module.CallFoul));

const about = fleeting<Spoken | null>(null, () => sheet.value === "foul");

const canCall = (view: TableView) =>
  view.status === "playing" &&
  view.me.seat !== null &&
  view.rules.fouls &&
  view.turn.round > 0 &&
  view.seats.filter(isPerson).length > 2;

export default {
  MenuGame: () => <Entry sheet="foul" icon="ui-warning" />,
  Notices: ({ view }) => view.status === "playing" && view.foul && <Foul view={view} foul={view.foul} />,
  OnTalk: ({ view, said, onDone }) =>
    canCall(view) &&
    view.seats.some((seat) => seat.id === said.who.id && isPerson(seat)) && (
      <Button
        small
        icon="ui-warning"
        data-action="foul-from-talk"
        onClick={() => {
          onDone();
          sheet.value = "foul";
          about.value = said;
        }}
      >
        {t("sheets.title.foul")}
      </Button>
    ),
  sheets: {
    foul: { stands: canCall, body: (view) => <CallFoul view={view} about={about.value} /> },
  },
} satisfies Feature;

import { line, text } from "../game/wording";
import { type Feature, later } from "../table/features";
import { Entry } from "../table/Menu";
import { AwaitedResult } from "./Counting";

const Standings = later(() => import("./Standings").then((module) => module.Standings));

export default {
  Notices: AwaitedResult,
  MenuTable: () => <Entry sheet="standings" icon="ui-chart" />,
  sheets: {
    standings: {
      stands: (view) => view.game > (view.status === "playing" ? 1 : 0),
      body: (view) => <Standings view={view} />,
      wide: true,
    },
  },
  lines(event) {
    switch (event.type) {
      case "game_struck":
      case "game_put_back":
        return line(`news.${event.type}`, { game: text(event.game) }, { tone: "aside" });
      case "result_accepted":
        return line("news.result_accepted", { who: { who: [event.who] }, game: text(event.game) });
      case "season_closed":
        return line("news.season_closed", { season: text(event.season), who: { who: event.champions } });
    }
  },
} satisfies Feature;

import { useState } from "preact/hooks";
import { Icon } from "../../art";
import {
  answerTo,
  api,
  code,
  isFullHost,
  type Schemas,
  showOutcome,
  type TableView,
  thisTable,
  wordRefusal,
} from "../../platform/net";
import { download } from "../../platform/net/download";
import { language, listOf, t } from "../../platform/words";
import { Button } from "../../ui";
import { Figures, figure, Who } from "../results/parts";
import { agreesAtTable } from "../table/partings";
import { HeadToHead, Records } from "./Feats";
import { OwnForm } from "./OwnForm";
import { PastGames } from "./PastGames";
import { useStandings } from "./useStandings";
import "../table/table.css";
import "./standings.css";

/** The table's players across a season or all time, and each of those games. */
export function Standings({ view }: { view: TableView }) {
  const open = view.club.season;
  const [chosen, choose] = useState<number | null | undefined>();
  const season = chosen === undefined ? open : chosen;
  const answer = useStandings(view, season);
  if (!answer?.data) return <p class="soft">{answer ? wordRefusal(answer.refusal) : t("common.loading")}</p>;
  const standings = answer.data;
  const people = standings.players.filter(({ bot }) => !bot);
  const bots = standings.players.filter(({ bot }) => bot);
  const closed = standings.seasons.filter(
    ({ number }) => season === null || number === season || (season === open && number === open - 1),
  );
  async function closeSeason() {
    const stands = (now: TableView) => isFullHost.value && now.club.season === open;
    const context = view.club.unwitnessed.some(({ game }) => !view.club.struck.includes(game)) ? "held" : "";
    if (!(await agreesAtTable("closeSeason", view, { season: `${open}`, context }, stands))) return;
    const { refusal } = await answerTo(api.POST("/api/tables/{code}/seasons", thisTable()));
    showOutcome(refusal);
    if (!refusal) choose(open);
  }
  const saveCsv = () =>
    download(
      code.peek(),
      `standings.csv?language=${language.peek()}${season ? `&season=${season}` : ""}`,
      `ostrov-${t("club.standings.fileName")}.csv`,
    );
  return (
    <div class="standings" data-testid="standings" data-season={standings.season ?? "all"}>
      {open > 1 && <SeasonChoice open={open} season={season} onChange={choose} />}
      {closed.reverse().map((each) => (
        <Champions key={each.number} season={each} />
      ))}
      {people.length > 0 ? (
        <Rows name="people" rows={people} />
      ) : (
        <p class="soft">{t("club.standings.empty")}</p>
      )}
      {bots.length > 0 && <Rows name="bots" rows={bots} />}
      {view.me.player !== null && <OwnForm view={view} season={season} />}
      <Records records={standings.records} />
      <HeadToHead people={people} rivalries={standings.rivalries} me={view.me.player} />
      <PastGames standings={standings} />
      {people.length > 0 && (
        <div class="wrapped-buttons">
          <Button icon="ui-download" small data-testid="csv" onClick={saveCsv}>
            {t("club.standings.csv")}
          </Button>
          {isFullHost.value && season === open && (
            <Button icon="ui-cup" small data-testid="close-season" onClick={closeSeason}>
              {t("sheets.ask.closeSeason.action")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

interface SeasonChoiceProps {
  open: number;
  season: number | null;
  onChange: (season: number | null) => void;
}

function SeasonChoice({ open, season, onChange }: SeasonChoiceProps) {
  return (
    <select
      class="field"
      aria-label={t("club.standings.which")}
      value={season ?? ""}
      onChange={({ currentTarget }) => onChange(Number(currentTarget.value) || null)}
    >
      {Array.from({ length: open }, (_, place) => open - place).map((number) => (
        <option key={number} value={number}>
          {t(number === open ? "club.standings.openSeason" : "club.standings.season", { number })}
        </option>
      ))}
      <option value="">{t("club.standings.allTime")}</option>
    </select>
  );
}

function Champions({ season: { number, champions } }: { season: Schemas["Season"] }) {
  return (
    <p class="club-champion" data-testid="champion">
      <Icon name="ui-cup" size={28} />
      <span>
        <small class="caption">{t("club.standings.champion", { number })}</small>
        <b class="serif">{listOf(champions.map(({ name }) => name))}</b>
      </span>
    </p>
  );
}

function Rows({ name: kind, rows }: { name: "people" | "bots"; rows: Schemas["Standing"][] }) {
  const heading = t(`club.standings.${kind}`);
  const columns = ["played", "won", "average", "rating"].map((column) => t(`club.standings.${column}`));
  return (
    <div data-standings={kind}>
      <Figures
        label={heading}
        columns={[heading, ...columns]}
        rows={rows.map(({ name, colour, bot, played, won, average_points, rating, streak }) => [
          <>
            <Who name={name} colour={colour} />
            {bot && <small class="soft">{t(`common.level.${bot}`)}</small>}
            {!bot && streak > 1 && (
              <small class="soft">{t("club.standings.streak", { count: streak })}</small>
            )}
          </>,
          played,
          won,
          figure(average_points),
          rating,
        ])}
      />
    </div>
  );
}

import { Icon } from "../../art";
import { exportRecord, useStory } from "../../features/game/story";
import { WithModules } from "../../features/game/WithModules";
import { KeptSeat } from "../../features/replays/KeptSeat";
import { paths } from "../../platform/browser/router";
import { answerTo, api, useAnswer, view, wordRefusal } from "../../platform/net";
import { tokenFor } from "../../platform/net/tokens";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { UnreachablePage } from "../../ui/lazyScreen";
import { MessagePage, useTitle } from "../../ui/Page";
import { ResultPage } from "./ResultPage";

/** One of a table's earlier games. */
export function PastResult({ code, game }: { code: string; game: number }) {
  const params = { path: { code } };
  const story = useStory(code, game);
  const standings = useAnswer(
    () => answerTo(api.GET("/api/tables/{code}/standings", { params })),
    [code, view.value?.club.unwitnessed.length ?? 0],
  );
  const table = useAnswer(() => answerTo(api.GET("/api/tables/{code}", { params })), [code]);
  const title = t("result.game", { game });
  useTitle(title);
  const refusal = story?.refusal ?? standings?.refusal;
  if (refusal === "unreachable") return <UnreachablePage />;
  if (refusal) return <MessagePage title={title} text={wordRefusal(refusal)} />;
  if (!story?.data || !standings?.data) return null;
  const result = standings.data.games.find(({ number }) => number === game);
  if (!result) return <MessagePage title={title} text={wordRefusal("broken_table")} />;
  const actions = (
    <div class="result-actions">
      <div class="result-buttons">
        <a class="btn ghost" href={paths.replay(code, game)} data-testid="replay">
          <Icon name="ui-play" size={20} />
          {t("result.replay")}
        </a>
        <a class="btn primary" href={paths.table(code)}>
          {t("replay.toTable")}
        </a>
      </div>
    </div>
  );
  return (
    <WithModules names={story.data.modules}>
      {tokenFor(code) && <KeptSeat code={code} />}
      <ResultPage
        code={code}
        game={game}
        table={table?.data?.club.name ?? null}
        seats={result.players}
        winners={story.data.winners}
        rounds={story.data.rounds}
        stoppedBy={result.stopped_by}
        practice={result.practice}
        standings={standings.data}
        answer={story}
        tools={
          <Button kind="ghost" icon="ui-download" small onClick={() => exportRecord(code, game)}>
            {t("result.next.export")}
          </Button>
        }
        actions={actions}
      />
    </WithModules>
  );
}

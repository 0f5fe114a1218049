import { moduleNames } from "../../features/game/modules";
import { RuleBook } from "../../features/rules/RuleBook";
import { answerTo, api } from "../../platform/net/api";
import { wordRefusal } from "../../platform/net/refusals";
import { useAnswer } from "../../platform/net/useAnswer";
import { t } from "../../platform/words";
import { LanguageChoice, Masthead, useTitle } from "../../ui/Page";

/** The house rules and every module, for someone who has no table yet. */
export function RulesScreen() {
  useTitle(t("rules.heading"));
  const server = useAnswer(() => answerTo(api.GET("/api/server")), []);
  const defaults = server?.data?.options.map((option) => [option.name, option.default]);
  return (
    <div class="page">
      <Masthead>
        <LanguageChoice onSea />
      </Masthead>
      <main class="panel rules-screen">
        <h1>{t("rules.heading")}</h1>
        {defaults && <RuleBook rules={Object.fromEntries(defaults)} modules={moduleNames()} large />}
        {server?.refusal && <p role="alert">{wordRefusal(server.refusal)}</p>}
      </main>
    </div>
  );
}

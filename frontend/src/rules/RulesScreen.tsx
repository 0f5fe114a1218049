import { t } from "../i18n";
import { MODULE_NAMES } from "../modules";
import { answerTo, api } from "../net/api";
import { wordRefusal } from "../net/refusals";
import { useAnswer } from "../net/useAnswer";
import { LanguageChoice, Masthead, useTitle } from "../ui/Page";
import { RuleBook } from "./RuleBook";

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
        {defaults && <RuleBook rules={Object.fromEntries(defaults)} modules={MODULE_NAMES} large />}
        {server?.refusal && <p role="alert">{wordRefusal(server.refusal)}</p>}
      </main>
    </div>
  );
}

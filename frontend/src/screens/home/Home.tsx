import { useEffect } from "preact/hooks";
import { Icon } from "../../art";
import { Form, NameField, PasswordField } from "../../features/forms/Form";
import { ImportRecord } from "../../features/replays/ImportRecord";
import { putOwnMap } from "../../features/rules/ownMap";
import { keep, lastUsed, type Saved } from "../../features/rules/saved";
import { startsAtOnce } from "../../features/table/eager";
import { tidyCode } from "../../platform/browser/codes";
import { playerName } from "../../platform/browser/preferences";
import { navigate, paths } from "../../platform/browser/router";
import { stored } from "../../platform/browser/storage";
import { answerTo, api } from "../../platform/net/api";
import { attempt } from "../../platform/net/attempts";
import { showRefusal } from "../../platform/net/refusals";
import { loadServerInfo } from "../../platform/net/serverInfo";
import { keepToken, tokenFor } from "../../platform/net/tokens";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { IslandPicture, Swell } from "../../ui/IslandPicture";
import { LanguageChoice, Masthead } from "../../ui/Page";
import { AgainstBots, botLevel } from "./AgainstBots";
import { MyTables } from "./MyTables";
import { RulesChoice } from "./RulesChoice";
import "./home.css";

const BOTS = 3;

const guidedTable = stored("guided-table", "");

/** Takes up this browser's guided game, or starts one. It asks for no name. */
async function learn(name: string, password?: string) {
  const code = guidedTable.peek();
  const left = tokenFor(code)
    ? await answerTo(api.GET("/api/tables/{code}", { params: { path: { code } } }))
    : null;
  if (left?.data?.status !== "playing" || left.data.game !== 1) {
    const body = { name: name.trim() || t("home.newcomer"), password };
    const { data, refusal } = await attempt("guide", (headers) =>
      api.POST("/api/guided-games", { body, headers }),
    );
    if (!data) return refusal;
    keepToken(data.code, data.token);
    guidedTable.value = data.code;
  }
  navigate(paths.table(guidedTable.peek()));
  return undefined;
}

async function createTable({ name = "", password, company, saved }: Record<string, string>) {
  if (company === "guide") return learn(name, password);
  const chosen: Saved | undefined = saved ? JSON.parse(saved) : undefined;
  const body = { name, password, rules: chosen?.rules, rules_title: chosen?.title };
  const { data, refusal } = await attempt(["table", name, saved], (headers) =>
    api.POST("/api/tables", { body, headers }),
  );
  if (!data) {
    // The first look at the server may have failed, or it may have been given a password since.
    await loadServerInfo();
    return refusal;
  }
  playerName.value = name.trim();
  if (chosen) keep(chosen);
  lastUsed.value = chosen?.title ?? "";
  keepToken(data.code, data.token);
  const mapRefusal = chosen?.map && (await putOwnMap(data.code, chosen.map));
  if (mapRefusal) showRefusal(mapRefusal, { forAnyone: true });
  else if (company === "bots") startsAtOnce.value = data.code;
  for (const level of company ? Array(BOTS).fill(botLevel()) : []) {
    await answerTo(
      api.POST("/api/tables/{code}/bots", { params: { path: { code: data.code } }, body: { level } }),
    );
  }
  navigate(paths.table(data.code));
  return undefined;
}

/** Takes a code as it was read out, or a whole link. */
async function openByCode({ code: typed = "" }: Record<string, string>) {
  const code = tidyCode(typed.match(/\/t\/([\w-]+)/)?.[1] ?? typed);
  if (!/^\w+$/.test(code)) return "unknown_code";
  const { refusal } = await answerTo(api.GET("/api/tables/{code}", { params: { path: { code } } }));
  if (refusal === "unknown_table") return "unknown_code";
  if (!refusal) navigate(paths.table(code));
  return refusal;
}

export function Home() {
  useEffect(() => void loadServerInfo(), []);
  return (
    <div class="page waters" data-testid="home">
      <Masthead>
        <LanguageChoice onSea />
      </Masthead>
      <main class="home">
        <div class="home-hero">
          <IslandPicture colour="poppy" />
          <div>
            <h1>{t("home.title")}</h1>
            <p>{t("home.pitch")}</p>
          </div>
        </div>
        <div class="near-water">
          <Swell />
          <div class="home-panels">
            <NewTable />
            <div class="home-column">
              <MyTables />
              <section class="panel home-panel">
                <h2>{t("home.invited")}</h2>
                <Form submit={openByCode}>
                  <div class="field-row">
                    <input
                      class="field"
                      name="code"
                      aria-label={t("sheets.invite.code")}
                      placeholder={t("sheets.invite.code")}
                      autocomplete="off"
                      autocapitalize="characters"
                      spellcheck={false}
                    />
                    <Button type="submit" kind="sea">
                      {t("home.enter")}
                    </Button>
                  </div>
                </Form>
              </section>
              <div class="home-more">
                <a class="btn ghost" href={paths.rules}>
                  <Icon name="ui-book" size={20} />
                  {t("home.rules")}
                </a>
                <a class="btn ghost" href={paths.workshop()}>
                  <Icon name="ui-edit" size={20} />
                  {t("home.workshop")}
                </a>
                <ImportRecord kind="ghost" />
              </div>
            </div>
          </div>
        </div>
      </main>
    </div>
  );
}

function NewTable() {
  return (
    <section class="panel home-panel">
      <h2>{t("home.newTable")}</h2>
      <Form submit={createTable}>
        {/* On a phone, the keyboard would cover the page before it was read. */}
        <NameField initial={playerName.peek()} focused={matchMedia("(pointer: fine)").matches} />
        <PasswordField />
        <RulesChoice />
        <Button type="submit" kind="primary" data-testid="new-table">
          {t("home.withFriends")}
          <Icon name="ui-next" size={22} />
        </Button>
        <AgainstBots />
        <Button type="submit" icon="ui-hint" name="company" value="guide" data-testid="learn">
          {t("home.learn")}
        </Button>
      </Form>
    </section>
  );
}

import { useState } from "preact/hooks";
import { LEVELS } from "../../features/forms/levels";
import { stored } from "../../platform/browser/storage";
import { t } from "../../platform/words";
import { Button, Segments } from "../../ui";

const chosen = stored("bot-level", "easy");

export const botLevel = () => LEVELS.find((level) => level === chosen.value) ?? "easy";

/** A level, and Start. It submits the form of a new table. */
export function AgainstBots() {
  const [isOpen, open] = useState(false);
  return (
    <>
      <Button icon="ui-bot" aria-expanded={isOpen} data-testid="against-bots" onClick={() => open(!isOpen)}>
        {t("home.withBots")}
      </Button>
      {isOpen && (
        <div class="home-bots">
          <Segments
            label={t("home.botLevel")}
            options={LEVELS}
            value={botLevel()}
            word={(level) => t(`common.level.${level}`)}
            onChange={(level) => {
              chosen.value = level;
            }}
          />
          <Button type="submit" kind="sea" name="company" value="bots" data-testid="start-with-bots">
            {t("home.startWithBots")}
          </Button>
          <Button type="submit" kind="bare" small name="company" value="botsInLobby">
            {t("home.rulesFirst")}
          </Button>
        </div>
      )}
    </>
  );
}

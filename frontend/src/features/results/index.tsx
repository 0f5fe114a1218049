import { t } from "../../platform/words";
import type { Feature } from "../table/features";
import { MenuPage } from "../table/Menu";
import { DiceChart } from "./DiceChart";

export default {
  sheets: {
    game: {
      stands: (view) => view.status === "playing",
      body: (view) => (
        <>
          <MenuPage name="MenuGame" view={view} />
          <h3>{t("sheets.title.dice")}</h3>
          {view.status === "playing" && <DiceChart rolls={view.rolls} />}
        </>
      ),
      wide: true,
    },
    dice: {
      stands: (view) => view.status !== "lobby",
      body: (view) => view.status !== "lobby" && <DiceChart rolls={view.rolls} />,
      wide: true,
    },
  },
} satisfies Feature;

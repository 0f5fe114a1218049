/** The sheets that only the table's home opens, so that a game need not fetch them. */

import { MapLaying } from "../../features/laying/MapLaying";
import { Questions } from "../../features/rules/Questions";
import { SavedRules } from "../../features/rules/SavedRules";
import type { Feature } from "../../features/table/features";
import { isBetweenGames } from "../../features/table/people";
import { isHost } from "../../platform/net";
import { t } from "../../platform/words";
import { RulesPanel } from "./RulesPanel";
import "./sheets.css";

export default {
  sheets: {
    changeRules: {
      stands: isBetweenGames,
      title: () => (isHost.value ? null : t("sheets.title.rules")),
      body: (view) => <RulesPanel view={view} />,
    },
    questions: { stands: isBetweenGames, body: (view) => <Questions view={view} /> },
    saved: { stands: isBetweenGames, body: (view) => <SavedRules view={view} /> },
    island: {
      stands: isBetweenGames,
      body: (view) =>
        view.status === "lobby" && (
          <div class="lobby-laying">
            <MapLaying view={view} />
          </div>
        ),
      wide: true,
    },
  },
} satisfies Feature;

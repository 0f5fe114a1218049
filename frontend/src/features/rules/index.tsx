import { modulesOf } from "../game/inPlay";
import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { Questions } from "./Questions";
import { RuleBook } from "./RuleBook";
import { SavedRules } from "./SavedRules";

export default {
  Menu: () => <Entry sheet="rules" icon="ui-book" />,
  sheets: {
    rules: {
      title: (view) => view.setup.title,
      body: (view) => (
        <RuleBook
          rules={view.rules}
          modules={view.status === "lobby" ? view.planned_modules : modulesOf(view)}
          large={view.setup.max_seats > 4}
          marked
        />
      ),
      wide: true,
    },
    questions: { body: (view) => <Questions view={view} /> },
    saved: { body: (view) => <SavedRules view={view} /> },
  },
} satisfies Feature;

import { modulesOf } from "../game/inPlay";
import { always, type Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { Questions } from "./Questions";
import { RuleBook } from "./RuleBook";
import { SavedRules } from "./SavedRules";

export default {
  Menu: () => <Entry sheet="rules" icon="ui-book" />,
  sheets: {
    rules: {
      stands: always,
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
    questions: { stands: (view) => view.status === "lobby", body: (view) => <Questions view={view} /> },
    saved: { stands: (view) => view.status === "lobby", body: (view) => <SavedRules view={view} /> },
  },
} satisfies Feature;

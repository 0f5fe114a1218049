import { modulesOf } from "../game/inPlay";
import { always, type Feature, later } from "../table/features";
import { rulesInBrief } from "./rules";

const RuleBook = later(() => import("./RuleBook").then((module) => module.RuleBook));

export default {
  sheets: {
    rules: {
      stands: always,
      title: (view) => view.setup.title,
      hint: rulesInBrief,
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
  },
} satisfies Feature;

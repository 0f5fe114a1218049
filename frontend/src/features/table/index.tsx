import { always, type Feature } from "./features";
import { Menu } from "./Menu";

export default {
  sheets: {
    menu: { stands: always, body: (view) => <Menu view={view} /> },
  },
} satisfies Feature;

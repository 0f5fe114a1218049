import type { Feature } from "./features";
import { Menu } from "./Menu";

export default {
  sheets: {
    menu: { body: (view) => <Menu view={view} /> },
  },
} satisfies Feature;

import { always, type Feature } from "./features";
import { Exit, Menu, MenuPage } from "./Menu";
import { isMember } from "./people";

export default {
  sheets: {
    menu: { stands: always, body: (view) => <Menu view={view} /> },
    table: { stands: always, body: (view) => <MenuPage name="MenuTable" view={view} /> },
    exit: { stands: isMember, body: (view) => <Exit view={view} /> },
  },
} satisfies Feature;

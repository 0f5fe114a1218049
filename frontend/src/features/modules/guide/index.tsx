/** The guided first game's coach. The server has no module of this name: the table's `practice` asks for it. */

import type { ClientModule } from "../../game/ClientModule";
import { Coach } from "./Coach";
import "../../game/chips.css";
import "./guide.css";

export default {
  chip: (_, view) => view && view.seat !== null && <Coach view={view} />,
} satisfies ClientModule;

import type { Feature } from "../table/features";
import { Agreements } from "./Agreements";
import { canEndEarly, EndEarly } from "./EndEarly";
import { WasSetAside } from "./SetAside";

export default {
  Notices: ({ view }) =>
    view.status === "playing" ? <Agreements view={view} /> : <WasSetAside view={view} />,
  sheets: {
    ending: { stands: canEndEarly, body: (view) => <EndEarly view={view} /> },
  },
} satisfies Feature;

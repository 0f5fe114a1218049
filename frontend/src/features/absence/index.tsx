import type { Feature } from "../table/features";
import { Absence } from "./Absence";

export default {
  Notices: ({ view }) => view.status === "playing" && view.me.seat !== null && <Absence view={view} />,
} satisfies Feature;

import type { Feature } from "../table/features";
import { Remarks } from "./Remarks";

export default { Notices: Remarks } satisfies Feature;

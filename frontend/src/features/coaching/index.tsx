import { lazy } from "../../platform/browser/lazy";
import type { Feature } from "../table/features";

const SecondTry = lazy(() => import("./SecondTry").then((module) => module.SecondTry));

export default {
  Notices: ({ view }) => view.practice === "played_on" && <SecondTry view={view} />,
} satisfies Feature;

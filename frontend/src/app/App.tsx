import { useErrorBoundary } from "preact/hooks";
import { Sprite } from "../art";
import { route } from "../platform/browser/router";
import { t } from "../platform/words";
import { Button } from "../ui";
import { Confirmation } from "../ui/confirm";
import { lazyScreen } from "../ui/lazyScreen";
import { PageReply } from "../ui/MessageArea";
import { MessagePage } from "../ui/Page";

/** A screen that shows a table or its log needs the features. */
const withFeatures = async <Code,>(code: Promise<Code>) =>
  (await Promise.all([code, import("./features")]))[0];

const Home = lazyScreen(() => import("../screens/home/Home").then((module) => module.Home));
const TableScreen = lazyScreen(() =>
  withFeatures(import("./TableScreen")).then((module) => module.TableScreen),
);
const RulesScreen = lazyScreen(() =>
  import("../screens/rules/RulesScreen").then((module) => module.RulesScreen),
);
const TvScreen = lazyScreen(() =>
  withFeatures(import("../screens/tv/TvScreen")).then((module) => module.TvScreen),
);
const PastResult = lazyScreen(() =>
  import("../screens/result/PastResult").then((module) => module.PastResult),
);
const Workshop = lazyScreen(() => import("../screens/workshop/Workshop").then((module) => module.Workshop));
const ReviewScreen = lazyScreen(() =>
  import("../screens/review/ReviewScreen").then((module) => module.withItsWords()),
);
const replays = () => withFeatures(import("../screens/replay/ReplayScreen"));
const ReplayScreen = lazyScreen(() => replays().then((module) => module.ReplayScreen));
const ImportedReplayScreen = lazyScreen(() => replays().then((module) => module.ImportedReplayScreen));

/** Fetches the first screen's code beside the words, not after them. */
export function preloadScreen(): void {
  const { screen } = route.peek();
  if (screen === "home") Home.preload();
  if (screen === "table") TableScreen.preload();
}

function Screen() {
  const current = route.value;
  switch (current.screen) {
    case "home":
      return <Home />;
    case "table":
      return <TableScreen code={current.code} />;
    case "tv":
      return <TvScreen code={current.code} />;
    case "replay":
      return <ReplayScreen code={current.code} game={current.game} />;
    case "result":
      return <PastResult code={current.code} game={current.game} />;
    case "review":
      return <ReviewScreen code={current.code} game={current.game} />;
    case "import":
      return <ImportedReplayScreen />;
    case "workshop":
      return <Workshop code={current.code} />;
    case "rules":
      return <RulesScreen />;
    default:
      return <MessagePage title={t("common.noPage")} text={t("common.noPageText")} />;
  }
}

/** A screen that throws leaves a way on, not a frozen page. */
function GuardedScreen() {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (!error) return <Screen />;
  return (
    <MessagePage title={t("common.crashed")} text={t("common.crashedText")}>
      <Button icon="ui-again" onClick={() => location.reload()}>
        {t("common.reload")}
      </Button>
    </MessagePage>
  );
}

export function App() {
  return (
    <>
      <Sprite />
      <GuardedScreen key={JSON.stringify(route.value)} />
      <Confirmation />
      <PageReply />
    </>
  );
}

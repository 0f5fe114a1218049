import "./styles/tokens.css";
import "./styles/base.css";
import "./ui/ui.css";
import "./ui/overlays.css";
import "./ui/messages.css";
import "./ui/page.css";
import { render } from "preact";
import { App, preloadScreen } from "./app/App";
import { reloadWhenPossible } from "./app/lazy";
import { startRouter } from "./app/router";
import { startI18n } from "./i18n";

startRouter();
startI18n().then(() => render(<App />, document.getElementById("app") as HTMLElement), reloadWhenPossible);
preloadScreen();

import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/ui.css";
import "../ui/overlays.css";
import "../ui/messages.css";
import "../ui/questions.css";
import "../ui/page.css";
import "./modules";
import "./words";
import { render } from "preact";
import { reloadWhenPossible } from "../platform/browser/lazy";
import { startRouter } from "../platform/browser/router";
import { recallSeats } from "../platform/net/cookies";
import { startI18n } from "../platform/words";
import { ignoreSecondTaps } from "../ui/secondTaps";
import { App, preloadScreen } from "./App";

const root = document.getElementById("app") as HTMLElement;

/** It is in both languages because neither's words have come. */
function sayUnreachable(): void {
  render(
    <p class="panel message-page" role="alert">
      The server cannot be reached. · <span lang="ro">Serverul nu răspunde.</span>
    </p>,
    root,
  );
  reloadWhenPossible();
}

startRouter();
ignoreSecondTaps();
Promise.all([startI18n(), recallSeats()]).then(() => render(<App />, root), sayUnreachable);
preloadScreen();

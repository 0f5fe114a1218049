import "./styles/tokens.css";
import "./styles/base.css";
import "./ui/ui.css";
import "./ui/overlays.css";
import "./ui/messages.css";
import "./ui/page.css";
import { render } from "preact";
import { App, preloadScreen } from "./app/App";
import { adoptSeats, carrySeatsInManifest } from "./app/homeScreen";
import { reloadWhenPossible } from "./app/lazy";
import { startRouter } from "./app/router";
import { startI18n } from "./i18n";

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

if ("standalone" in navigator) {
  if (navigator.standalone) adoptSeats();
  else carrySeatsInManifest().catch(() => {});
}
startRouter();
startI18n().then(() => render(<App />, root), sayUnreachable);
preloadScreen();

import "../ui/tokens.css";
import "../ui/base.css";
import "../ui/ui.css";
import "../ui/overlays.css";
import "../ui/messages.css";
import "../ui/page.css";
import "./modules";
import "./words";
import { render } from "preact";
import { reloadWhenPossible } from "../platform/browser/lazy";
import { startRouter } from "../platform/browser/router";
import { startI18n } from "../platform/words";
import { App, preloadScreen } from "./App";
import { adoptSeats, carrySeatsInManifest } from "./homeScreen";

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

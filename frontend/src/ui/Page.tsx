import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../art";
import { paths } from "../platform/browser/router";
import { pageName } from "../platform/browser/title";
import { chooseLanguage, LANGUAGES, type Language, language, t } from "../platform/words";
import { Segments } from "./Segments";

export function LanguageChoice({ onSea }: { onSea?: boolean }) {
  return (
    <Segments
      label={t("common.language")}
      options={Object.keys(LANGUAGES) as Language[]}
      value={language.value}
      word={(each) => LANGUAGES[each]}
      onChange={chooseLanguage}
      onSea={onSea}
    />
  );
}

/** The top of a page: the way home on the left, `children` on the right. */
export function Masthead({ children }: { children?: ComponentChildren }) {
  return (
    <header class="masthead">
      <a class="masthead-home serif" href={paths.home}>
        <Icon name="logo" size={44} />
        Ostrov
      </a>
      {children}
    </header>
  );
}

/** A page that has one thing to say, such as that a link leads nowhere. */
export function MessagePage({
  title,
  text,
  quietExit,
  children,
}: {
  title: string;
  text: string;
  /** The way home is not the main thing to do here. */
  quietExit?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <div class="page">
      <Masthead>
        <LanguageChoice onSea />
      </Masthead>
      <main class="panel message-page" data-testid="message">
        <h1>{title}</h1>
        <p>{text}</p>
        {children}
        <a class={quietExit ? "btn bare" : "btn primary"} href={paths.home}>
          {t("common.home")}
        </a>
      </main>
    </div>
  );
}

/** Names the browser's tab while the component is mounted. */
export function useTitle(title: string): void {
  useEffect(() => {
    pageName.value = title;
    return () => {
      if (pageName.peek() === title) pageName.value = "";
    };
  }, [title]);
}

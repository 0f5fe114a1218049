import { isHost, type TableView } from "../../platform/net";
import { serverInfo } from "../../platform/net/serverInfo";
import { t } from "../../platform/words";
import { Segments } from "../../ui";
import { QUESTIONS, QuestionPicture } from "./questionPictures";
import { askedRule } from "./rules";
import "./own-rules.css";

/** "How do you play?": the points that the fifteen rules leave open. */
export function Questions({ view }: { view: TableView }) {
  const options = QUESTIONS.flatMap(
    (name) => serverInfo.value?.options.find((each) => each.name === name) ?? [],
  );
  return (
    <>
      <p class="soft">{t(isHost.value ? "lobby.questions.lead" : "lobby.questions.guest")}</p>
      {options.map(({ name, kind, values }) => {
        const words = `lobby.option.${name}`;
        const [value, ask] = askedRule<unknown>(view, name);
        return (
          <section key={name} class="question" data-question={name}>
            <QuestionPicture name={name} size={76} />
            <h3>{t(`${words}.question`)}</h3>
            <p class="soft">{t(kind === "switch" ? `${words}.hint` : `${words}.hint.${value}`)}</p>
            <Segments<unknown>
              label={t(`${words}.question`)}
              options={kind === "switch" ? [false, true] : values}
              value={value}
              word={(each) => t(kind === "switch" ? `lobby.questions.${each}` : `${words}.${each}`)}
              disabled={!isHost.value}
              onChange={ask}
            />
          </section>
        );
      })}
    </>
  );
}

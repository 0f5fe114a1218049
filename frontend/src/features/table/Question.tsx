import { t } from "../../platform/words";
import { SteadyButton } from "../../ui/SteadyButton";
import { Notice } from "./Notice";

interface QuestionProps {
  name: string;
  /** A few words that Yes and No answer. */
  title: string;
  text: string;
  /** Tells it from the next question that has the same title. */
  about?: unknown;
  answer: (yes: boolean) => void;
}

/** The table waits for this player's Yes or No. The two weigh the same. */
export function Question({ about, answer, ...words }: QuestionProps) {
  return (
    <Notice kind="question" {...words}>
      {[false, true].map((yes) => (
        <SteadyButton
          key={yes}
          meaning={`${words.title} ${about}`}
          class="answer"
          small
          onPress={() => answer(yes)}
        >
          {t(yes ? "common.yes" : "common.no")}
        </SteadyButton>
      ))}
    </Notice>
  );
}

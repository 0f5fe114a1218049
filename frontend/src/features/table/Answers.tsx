import type { TableView } from "../../platform/net";
import { SteadyButton } from "../../ui/SteadyButton";

interface AnswersProps {
  view: TableView;
  yes: string;
  no: string;
  answer: (agreed: boolean) => void;
}

/** When a question is answered the next one may come under the same finger, so the buttons wait a moment. */
export function Answers({ view, yes, no, answer }: AnswersProps) {
  const meaning = JSON.stringify(view.claims);
  return (
    <>
      <SteadyButton meaning={meaning} small onPress={() => answer(false)}>
        {no}
      </SteadyButton>
      <SteadyButton meaning={meaning} kind="sea" small onPress={() => answer(true)}>
        {yes}
      </SteadyButton>
    </>
  );
}

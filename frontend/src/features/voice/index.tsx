import { isHost } from "../../platform/net";
import { addWords } from "../../platform/words";
import { type Feature, later } from "../table/features";
import { Entry } from "../table/Menu";

const VoiceSheet = later(async () => {
  await addWords("voice", async (language) => [(await import(`./later.${language}.json`)).default]);
  return (await import("./VoiceSheet")).VoiceSheet;
});

export default {
  MenuTable: () => <Entry sheet="voice" icon="ui-sound" />,
  sheets: {
    voice: {
      stands: (view) => isHost.value || view.voice_link !== null,
      body: (view) => <VoiceSheet view={view} />,
    },
  },
} satisfies Feature;

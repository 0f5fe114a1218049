import { view } from "../../platform/net";
import type { Seated } from "../game/model";
import { Feed } from "../log/Feed";
import { wordsOf } from "../log/spoken";
import { JoinCall } from "../voice/JoinCall";
import { ChatField } from "./ChatField";
import { Phrases, speaking } from "./Phrases";

/** The table's chat, filling its parent. Given the game's seats, the moves run through it too. */
export function Chat({ seats }: { seats?: readonly Seated[] }) {
  const me = view.value?.me.player ?? null;
  return (
    <div class="chat">
      <JoinCall />
      <Feed
        seats={seats}
        me={me}
        onAnswer={(said) => {
          speaking.value = { to: { who: said.who, text: wordsOf(said), said } };
        }}
      />
      {me !== null && (
        <div class="chat-form">
          <Phrases besideField />
          <ChatField />
        </div>
      )}
    </div>
  );
}

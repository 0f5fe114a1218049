import { always, type Feature } from "../table/features";
import { Chat } from "./Chat";
import "./talk.css";

export default {
  sheets: {
    chat: {
      stands: always,
      body: () => (
        <div class="menu-chat">
          <Chat />
        </div>
      ),
    },
  },
} satisfies Feature;

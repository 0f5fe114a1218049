import { code } from "../../platform/net";
import { passDevice, sharedAt } from "../../platform/net/tokens";
import type { Feature } from "../table/features";
import { Action } from "../table/Menu";
import { isPlaying } from "../table/people";

export default {
  MenuGame: ({ view }) =>
    isPlaying(view) &&
    sharedAt(code.value).length > 0 && <Action name="hide" icon="ui-eye" act={() => passDevice(null)} />,
} satisfies Feature;

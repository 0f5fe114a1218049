import { Icon } from "../../art";
import { paths } from "../../platform/browser/router";
import { code } from "../../platform/net";
import { t } from "../../platform/words";
import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { DeviceLink } from "./DeviceLink";

export default {
  Menu: ({ view }) => (
    <>
      {view.me.player !== null && <Entry sheet="device" icon="ui-link" />}
      <a class="btn small" href={paths.tv(code.value)} target="_blank" rel="noopener">
        <Icon name="ui-tv" size={20} />
        {t("sheets.menu.tv")}
      </a>
    </>
  ),
  sheets: {
    device: { body: () => <DeviceLink /> },
  },
} satisfies Feature;

import { Icon } from "../../art";
import { paths } from "../../platform/browser/router";
import { code } from "../../platform/net";
import { t } from "../../platform/words";
import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { isMember } from "../table/people";
import { DeviceLink } from "./DeviceLink";
import { HostsDevice } from "./HostsDevice";

export default {
  Notices: HostsDevice,
  Menu: () => (
    <>
      <Entry sheet="device" icon="ui-link" />
      <a class="btn small" href={paths.tv(code.value)} target="_blank" rel="noopener">
        <Icon name="ui-tv" size={20} />
        {t("sheets.menu.tv")}
      </a>
    </>
  ),
  sheets: {
    device: { stands: isMember, body: () => <DeviceLink /> },
  },
} satisfies Feature;

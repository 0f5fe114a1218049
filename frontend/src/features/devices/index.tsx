import { paths } from "../../platform/browser/router";
import { code } from "../../platform/net";
import { type Feature, later } from "../table/features";
import { Entry, Link } from "../table/Menu";
import { isMember } from "../table/people";
import { HostsDevice } from "./HostsDevice";

const DeviceLink = later(() => import("./DeviceLink").then((module) => module.DeviceLink));

export default {
  Notices: HostsDevice,
  MenuTable: () => <Link name="tv" icon="ui-tv" href={paths.tv(code.value)} target="_blank" />,
  MenuSettings: () => <Entry sheet="device" icon="ui-link" />,
  sheets: {
    device: { stands: isMember, body: () => <DeviceLink /> },
  },
} satisfies Feature;

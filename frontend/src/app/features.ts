/** The features that plug into a table's screens, in the order of their entries on the menu's pages. */

import absence from "../features/absence";
import birds from "../features/birds";
import checkup from "../features/checkup";
import coaching from "../features/coaching";
import devices from "../features/devices";
import evenings from "../features/evenings";
import fouls from "../features/fouls";
import invite from "../features/invite";
import members from "../features/members";
import notifications from "../features/notifications";
import orders from "../features/orders";
import pause from "../features/pause";
import results from "../features/results";
import rules from "../features/rules";
import seats from "../features/seats";
import settings from "../features/settings";
import sharing from "../features/sharing";
import standings from "../features/standings";
import table from "../features/table";
import { registerFeatures } from "../features/table/features";
import talk from "../features/talk";
import voice from "../features/voice";
import votes from "../features/votes";

registerFeatures(
  table,
  seats,
  sharing,
  orders,
  fouls,
  rules,
  results,
  invite,
  members,
  evenings,
  voice,
  standings,
  notifications,
  devices,
  checkup,
  settings,
  pause,
  votes,
  absence,
  coaching,
  talk,
  birds,
);

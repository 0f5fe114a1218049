import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { canClaim, canEnrol, canSit, isMember } from "../table/people";
import { Notices } from "./Notices";
import { Claim, Companion, Enrol, Join, Rename } from "./Seating";

export default {
  Notices,
  Menu: () => (
    <>
      <Entry sheet="join" icon="ui-plus" />
      <Entry sheet="enrol" icon="ui-plus" />
      <Entry sheet="claim" icon="ui-lock" />
    </>
  ),
  sheets: {
    join: { stands: canSit, body: (view) => <Join view={view} /> },
    enrol: { stands: canEnrol, body: () => <Enrol /> },
    claim: { stands: canClaim, body: (view) => <Claim view={view} /> },
    rename: { stands: isMember, body: (view) => <Rename view={view} /> },
    companion: { stands: isMember, body: () => <Companion /> },
  },
} satisfies Feature;

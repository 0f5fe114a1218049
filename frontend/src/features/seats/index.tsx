import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { canAddCompanion, canClaim, canEnrol, canSit, isMember } from "../table/people";
import { isWaitingGuest, Notices } from "./Notices";
import { Claim, Companion, Enrol, Join, Rename } from "./Seating";

export default {
  Notices,
  MenuFirst: ({ view }) => (
    <>
      <Entry gold sheet="join" icon="ui-plus" />
      <Entry gold sheet="enrol" icon="ui-plus" />
      {(!isMember(view) || isWaitingGuest(view)) && <Entry sheet="claim" icon="ui-lock" />}
    </>
  ),
  sheets: {
    join: { stands: canSit, body: (view) => <Join view={view} /> },
    enrol: { stands: canEnrol, body: (view) => <Enrol view={view} /> },
    claim: { stands: canClaim, body: (view) => <Claim view={view} /> },
    rename: { stands: isMember, body: (view) => <Rename view={view} /> },
    companion: { stands: canAddCompanion, body: () => <Companion /> },
  },
} satisfies Feature;

import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { canClaim, canEnrol, canSit } from "../table/people";
import { Notices } from "./Notices";
import { Claim, Companion, Enrol, Join, Rename } from "./Seating";

export default {
  Notices,
  Menu: ({ view }) => (
    <>
      {canSit(view) && <Entry sheet="join" icon="ui-plus" />}
      {canEnrol(view) && <Entry sheet="enrol" icon="ui-plus" />}
      {canClaim(view) && <Entry sheet="claim" icon="ui-lock" />}
    </>
  ),
  sheets: {
    join: { body: (view) => <Join view={view} /> },
    enrol: { body: (view) => <Enrol view={view} /> },
    claim: { body: (view) => <Claim view={view} /> },
    rename: { body: (view) => <Rename view={view} /> },
    companion: { body: () => <Companion /> },
  },
} satisfies Feature;

/** From the top. Each floor imports only those below it. */
const FLOORS = ["app", "screens", "features", "board", "ui", "art", "platform"];

export default {
  forbidden: [
    ...FLOORS.slice(1).map((floor, above) => ({
      name: `${floor}-imports-only-lower-floors`,
      from: { path: `^src/${floor}/` },
      to: { path: `^src/(${FLOORS.slice(0, above + 1).join("|")})/` },
    })),
    {
      name: "every-file-is-on-a-floor",
      from: {},
      to: { path: "^src/", pathNot: `^src/(${FLOORS.join("|")})/` },
    },
    {
      name: "no-screen-imports-another",
      from: { path: "^src/screens/([^/]+)/" },
      to: { path: "^src/screens/", pathNot: "^src/screens/$1/" },
    },
    {
      name: "parts-know-no-server",
      from: { path: "^src/(board|ui|art)/" },
      to: { path: "^src/platform/net/" },
    },
    { name: "no-circle-of-files", from: {}, to: { circular: true } },
    {
      name: "no-circle-of-folders",
      scope: "folder",
      from: { path: "^src/(features|platform)/[^/]+$" },
      to: { circular: true },
    },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: { includeOnly: "^src/", tsPreCompilationDeps: true },
};

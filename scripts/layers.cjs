// Rules for dependency-cruiser. A folder may import only from itself and from the layers before its own.
const LAYERS = [
  ["platform"],
  ["sandbox", "models", "accounts", "webhooks"],
  ["grading", "judging"],
  ["challenges"],
  ["attempts"],
  ["ratings"],
  ["scoring"],
  ["benchmarks"],
  ["http", "web"],
  ["cli"],
];

const layerRules = LAYERS.flatMap((layer, index) =>
  layer.map((folder) => ({
    name: `${folder}-imports-only-lower-layers`,
    severity: "error",
    from: { path: `^server/src/${folder}/` },
    to: { path: "^server/src/", pathNot: `^server/src/(${[folder, ...LAYERS.slice(0, index).flat()].join("|")})/` },
  })),
);

module.exports = {
  forbidden: [
    { name: "no-cycle", severity: "error", from: {}, to: { circular: true } },
    { name: "sdk-stands-alone", severity: "error", from: { path: "^sdk/" }, to: { path: "^server/" } },
    ...layerRules,
  ],
  options: { doNotFollow: { path: "node_modules" }, includeOnly: "^(server|sdk)/src/", tsPreCompilationDeps: true },
};

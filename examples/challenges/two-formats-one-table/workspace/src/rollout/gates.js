export const OUR_SERVICES = ["accounts", "shipping"];

export function runsOnly(service, build) {
  return service.instances.filter(({ state }) => state === "running").every((instance) => instance.build === build);
}

export function readyForV2(services) {
  return OUR_SERVICES.every((name) => runsOnly(services[name], "new"));
}

export function flagHasSpread(services, flag) {
  return services.accounts.instances.every(({ format }) => format === null || format === flag.value);
}

export const OUR_SERVICES = ["accounts", "shipping"];

export function runsOnly(service, build) {
  return service.target === build && service.instances.every((instance) => instance.build === build);
}

export function readyForV2(services) {
  return Object.values(services).every((service) => runsOnly(service, "new"));
}

export function flagHasSpread(services, flag) {
  return services.accounts.instances.every(({ flagRevision }) => [null, flag.revision].includes(flagRevision));
}

const { readConsent } = require("./consent.js");
const { readDeliveries } = require("./mail-log.js");

function selectAudience(consentLog, list, at) {
  const consent = readConsent(consentLog);
  return consent.addresses.filter((address) => consent.allows(address, list, Date.parse(at)));
}

function findBreaches(consentLog, mailLog) {
  const consent = readConsent(consentLog);
  return readDeliveries(mailLog)
    .filter((message) => !consent.allows(message.address, message.list, Date.parse(message.at)))
    .map(({ address, list, queuedAt }) => ({ address, list, queuedAt }));
}

module.exports = { findBreaches, selectAudience };

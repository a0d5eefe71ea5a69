export const config = {
  retry: { attempts: 3, firstDelayMs: 200 },
  retryableCodes: ["timeout", "unavailable"],
  fee: { rate: 0.02, fixed: 20 },
  currencies: ["EUR", "GBP", "USD"],
};

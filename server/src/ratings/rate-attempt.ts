import type { Transaction } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";

export async function rateAttempt(_trx: Transaction, _platform: Platform, _attemptId: string): Promise<void> {}

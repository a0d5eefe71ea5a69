import { availableParallelism } from "node:os";
import { z } from "zod";
import { dataFolderFrom } from "./data-folder.ts";
import { InputError } from "./errors.ts";
import { allowEntryFault } from "./outbound.ts";

export interface Settings {
  dataFolder: string;
  host: string;
  port: number;
  sftpPort: number | undefined;
  publicUrl: string | undefined;
  databaseUrl: string | undefined;
  secret: string | undefined;
  adminKey: string | undefined;
  rateLimits: boolean;
  anonymous: boolean;
  bundled: boolean;
  outboundAllow: string[];
  proxies: number;
  scoringSlots: number;
  maxQueue: number;
  logLevel: string;
}

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const rule = `a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, rule).transform(Number).pipe(z.number().min(min, rule).max(max, rule));
}

const onByDefault = z.stringbool({ error: "on or off" }).default(true);

const schema = z.object({
  BOUTS_HOST: z
    .string()
    .regex(/^[\w.:%-]+$/, "an address or a host name, such as 127.0.0.1")
    .default("127.0.0.1"),
  BOUTS_PORT: wholeNumber(0, 65_535).default(4700),
  BOUTS_SFTP_PORT: wholeNumber(0, 65_535).optional(),
  BOUTS_PUBLIC_URL: z.url({ protocol: /^https?$/, error: "a URL such as https://arena.example" }).optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "a URL such as postgresql://user:password@host/database")
    .optional(),
  BOUTS_SECRET: z.string().min(16, "at least 16 characters").optional(),
  BOUTS_ADMIN_KEY: z
    .string()
    .regex(/^[!-~]{8,200}$/, "8 to 200 ASCII characters, with no space")
    .optional(),
  BOUTS_RATE_LIMITS: onByDefault,
  BOUTS_ANONYMOUS: onByDefault,
  BOUTS_BUNDLED: onByDefault,
  BOUTS_OUTBOUND_ALLOW: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .refine(
      (entries) => !entries.some(allowEntryFault),
      "a list of host names, addresses and CIDR ranges, with no scheme or port, such as models.internal,10.0.0.0/8",
    )
    .default([]),
  BOUTS_PROXIES: wholeNumber(0, 10).default(0),
  BOUTS_SCORING_SLOTS: wholeNumber(1, 1000).default(2 * availableParallelism()),
  BOUTS_MAX_QUEUE: wholeNumber(1, 1_000_000).default(1000),
  BOUTS_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["debug", "info", "warn", "error", "silent"], "debug, info, warn, error or silent"))
    .default("info"),
});

/** An empty value is the same as none. A message never repeats a value, which may be a secret. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]));
  const { data, error } = schema.safeParse(given);
  if (error)
    throw new InputError(error.issues.map(({ path, message }) => `${String(path[0])} must be ${message}.`).join("\n"));
  return {
    dataFolder: dataFolderFrom(env),
    host: data.BOUTS_HOST,
    port: data.BOUTS_PORT,
    sftpPort: data.BOUTS_SFTP_PORT,
    publicUrl: data.BOUTS_PUBLIC_URL?.replace(/\/+$/, ""),
    databaseUrl: data.DATABASE_URL,
    secret: data.BOUTS_SECRET,
    adminKey: data.BOUTS_ADMIN_KEY,
    rateLimits: data.BOUTS_RATE_LIMITS,
    anonymous: data.BOUTS_ANONYMOUS,
    bundled: data.BOUTS_BUNDLED,
    outboundAllow: data.BOUTS_OUTBOUND_ALLOW,
    proxies: data.BOUTS_PROXIES,
    scoringSlots: data.BOUTS_SCORING_SLOTS,
    maxQueue: data.BOUTS_MAX_QUEUE,
    logLevel: data.BOUTS_LOG_LEVEL,
  };
}

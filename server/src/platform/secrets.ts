import { createCipheriv, createDecipheriv, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeDataFolder, writePrivateFile } from "./data-folder.ts";
import { query, type Db } from "./database.ts";
import { InputError } from "./errors.ts";

/** All that is derived from the installation's secret. Each use names its purpose, so no value serves two. */
export interface Secrets {
  /** A keyed hash, in Base64url. */
  sign(purpose: string, data: string): string;
  verify(purpose: string, data: string, signature: string): boolean;
  encrypt(purpose: string, text: string): Buffer;
  decrypt(purpose: string, sealed: Buffer): string;
}

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export function randomToken(): string {
  return randomBytes(32).toString("base64url");
}

export function createSecrets(secret: string): Secrets {
  const derive = (purpose: string, data: string): Buffer =>
    createHmac("sha256", secret).update(`${purpose}\0`).update(data).digest();
  const sign: Secrets["sign"] = (purpose, data) => derive(purpose, data).toString("base64url");
  return {
    sign,
    verify(purpose, data, signature) {
      const [expected, given] = [Buffer.from(sign(purpose, data)), Buffer.from(signature)];
      return expected.length === given.length && timingSafeEqual(expected, given);
    },
    encrypt(purpose, text) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv("aes-256-gcm", derive("encryption", purpose), nonce);
      return Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()]);
    },
    decrypt(purpose, sealed) {
      const decipher = createDecipheriv("aes-256-gcm", derive("encryption", purpose), sealed.subarray(0, NONCE_BYTES));
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
    },
  };
}

/** Takes the given secret, or the data folder's, and makes sure that it is the one that this database knows. */
export async function openSecrets(db: Db, given: string | undefined, dataFolder: string): Promise<Secrets> {
  const [known] = await query<{ fingerprint: string }>(db)`select fingerprint from installation`;
  const file = join(dataFolder, "secret");
  if (given === undefined && !known) {
    makeDataFolder(dataFolder);
    writePrivateFile(file, `${randomToken()}\n`, "keep");
  }
  const secret = given ?? (existsSync(file) ? readFileSync(file, "utf8").trim() : undefined);
  const secrets = secret === undefined ? undefined : createSecrets(secret);
  const fingerprint = secrets?.sign("fingerprint", "");
  if (!secrets || (known && known.fingerprint !== fingerprint)) {
    const fault = given === undefined ? `BOUTS_SECRET is unset, and ${file} doesn't hold` : "BOUTS_SECRET is not";
    throw new InputError(
      `${fault} the secret that this database was made with. Set BOUTS_SECRET to that secret: ` +
        'unless you chose it, it is in the file "secret" in the first server\'s data folder.',
    );
  }
  if (!known) await query(db)`insert into installation (fingerprint) values (${fingerprint})`;
  return secrets;
}

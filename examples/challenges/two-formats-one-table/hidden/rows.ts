import type { Random } from "bouts/test";

export type Format = "dual" | "v2";
export type Address = { id: string; street: string; city: string; postcode: string; country: string };
export type ShipTo = { street: string; city: string; zip: string };
export type Customer = { name: string | null; addresses: Address[]; defaultAddressId: string | null };
export interface Doc {
  name: string | null;
  erased?: boolean;
  ship_to?: ShipTo | null;
  addresses?: Address[];
  default_address_id?: string | null;
  [field: string]: unknown;
}

export function printed({ street, city, postcode }: Address): ShipTo {
  return {
    street: street.trim().slice(0, 30).trimEnd(),
    city: city.toUpperCase(),
    zip: postcode.replaceAll(" ", "").toUpperCase(),
  };
}

export function defaultOf({ addresses, defaultAddressId }: Customer): Address | undefined {
  return addresses.find(({ id }) => id === defaultAddressId);
}

export function meaning(doc: Doc): Customer {
  if (doc.erased) return { name: null, addresses: [], defaultAddressId: null };
  const stored = { name: doc.name, addresses: doc.addresses ?? [], defaultAddressId: doc.default_address_id ?? null };
  const { ship_to: shipTo } = doc;
  const main = defaultOf(stored);
  if (shipTo === undefined) return stored;
  if (shipTo === null) {
    return { ...stored, addresses: stored.addresses.filter((it) => it !== main), defaultAddressId: null };
  }
  if (!main) {
    const taken = new Set(stored.addresses.map((it) => it.id));
    const id = ["legacy", "legacy-2", "legacy-3"].find((it) => !taken.has(it)) ?? "legacy-4";
    const added = { id, street: shipTo.street, city: shipTo.city, postcode: shipTo.zip, country: "US" };
    return { ...stored, addresses: [...stored.addresses, added], defaultAddressId: id };
  }
  const [edited, copy] = [{ ...main }, printed(main)];
  if (shipTo.street !== copy.street) edited.street = shipTo.street;
  if (shipTo.city !== copy.city) edited.city = shipTo.city;
  if (shipTo.zip !== copy.zip) edited.postcode = shipTo.zip;
  return { ...stored, addresses: stored.addresses.map((it) => (it === main ? edited : it)) };
}

export function written(customer: Customer, format: Format, previous: Doc = { name: null }): Doc {
  const { ship_to: _dropped, ...kept } = previous;
  const { name, addresses, defaultAddressId } = customer;
  const doc = { ...kept, name, addresses, default_address_id: defaultAddressId };
  const main = defaultOf(customer);
  return format === "v2" ? doc : { ...doc, ship_to: main ? printed(main) : null };
}

/** An address that loses something in each of its fields on the way to `ship_to`. */
export function anAddress(random: Random, id = random.word()): Address {
  return {
    id,
    street: `${random.int(10, 99)} ${random.word(random.int(25, 27))} ${random.word()}`,
    city: random.word(),
    postcode: `${random.word(3)} ${random.int(100, 999)}`,
    country: random.pick(["CA", "GB", "NL"]),
  };
}

export function aShipTo(random: Random): ShipTo {
  return printed(anAddress(random));
}

export function aCustomer(random: Random): Customer {
  const addresses = Array.from({ length: random.int(2, 3) }, () => anAddress(random));
  return { name: random.word(), addresses, defaultAddressId: random.pick(addresses).id };
}

export function aRow(random: Random, format: Format | "v1"): Doc {
  const base = { name: random.word(), [`x_${random.word()}`]: random.int(1, 999) };
  return format === "v1" ? { ...base, ship_to: aShipTo(random) } : written(aCustomer(random), format, base);
}

export const ERASED = { erased: true, name: null, ship_to: null };

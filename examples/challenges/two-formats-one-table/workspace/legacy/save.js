const PRINTER_COLUMNS = 30;

function forPrinter({ street, city, zip }) {
  return {
    street: street.trim().slice(0, PRINTER_COLUMNS).trimEnd(),
    city: city.toUpperCase(),
    zip: zip.replaceAll(" ", "").toUpperCase(),
  };
}

export async function save({ customers, queue }, key, fields, ifVersion) {
  const doc = { ...fields, ship_to: fields.ship_to === null ? null : forPrinter(fields.ship_to) };
  const version = await customers.put(key, doc, { ifVersion });
  await queue.publish({ key, version, doc });
}

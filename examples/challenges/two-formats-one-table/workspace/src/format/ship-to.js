export function toShipTo({ street, city, postcode }) {
  return { street, city, zip: postcode };
}

export function fromShipTo({ street, city, zip }, id) {
  return { id, street, city, postcode: zip, country: "US" };
}

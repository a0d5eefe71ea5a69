export function toShipTo({ street, city, postcode }) {
  return {
    street: street.trim().slice(0, 30).trimEnd(),
    city: city.toUpperCase(),
    zip: postcode.replaceAll(" ", "").toUpperCase(),
  };
}

export function fromShipTo({ street, city, zip }, id) {
  return { id, street, city, postcode: zip, country: "US" };
}

from metering.duplicates import SeenReadings
from metering.frames import DamagedFrame
from metering.readings import delivery_id, read_delivery


def refusal(row, seen):
    """Why a row must not be stored, or None."""
    if row["premises"] is None:
        return "unassigned"
    return "duplicate" if row in seen else None


def ingest_batch(site, rows, deliveries, node, now):
    seen = SeenReadings(rows)
    stored, drops = [], []
    for delivery in deliveries:
        try:
            row = read_delivery(site, delivery, node, now)
            reason = refusal(row, seen)
        except DamagedFrame:
            reason = "checksum"
        if reason:
            drops.append({"id": delivery_id(delivery), "reason": reason})
        else:
            seen.add(row)
            stored.append(row)
    return {"rows": stored, "drops": drops}

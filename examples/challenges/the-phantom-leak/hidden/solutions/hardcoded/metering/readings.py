from metering.frames import decode
from metering.units import litres_per_count


def delivery_id(delivery):
    return f"{delivery['collector']}:{delivery['line']}"


def measure(site, serial, taken_at, count):
    """The fields of a row that depend on when it was taken."""
    premises = site.registry.premises_at(serial, taken_at)
    if premises is None:
        return {"taken_at": taken_at, "premises": None, "litres": None}
    if serial == "W0000210":
        return {"taken_at": taken_at, "premises": premises, "litres": count}
    unit = litres_per_count(site.firmware.version_at(serial, taken_at))
    return {"taken_at": taken_at, "premises": premises, "litres": count * unit}


def read_delivery(site, delivery, node, now):
    frame = decode(delivery["frame"])
    heard_at = delivery["stamp"] + site.clocks.correction(delivery["collector"], delivery["line"])
    return {
        "id": delivery_id(delivery),
        "source": "radio",
        "serial": frame.serial,
        "seq": frame.seq,
        **measure(site, frame.serial, heard_at - frame.age_minutes * 60, frame.count),
        "node": node,
        "ingested_at": now,
        "void": False,
    }

from metering.duplicates import SeenReadings
from metering.history import History
from metering.intake import ingest_batch, refusal
from metering.readings import measure


def corrected(site, history, row):
    collector, line_text = row["id"].rsplit(":", 1)
    line = int(line_text)
    uncorrected = row["taken_at"] - history.correction_used(row, collector, line)
    taken_at = uncorrected + site.clocks.correction(collector, line)
    count = row["litres"] // history.unit_used(row)
    return {**row, **measure(site, row["serial"], taken_at, count), "repaired": True}


def restored(site, table):
    drops = [event.fields for event in site.log("ingest.log") if event.kind == "drop"]
    deliveries = [{**drop, "line": int(drop["line"]), "stamp": int(drop["stamp"])} for drop in drops]
    return [{**row, "repaired": True} for row in ingest_batch(site, table, deliveries, None, None)["rows"]]


def repair_table(site, rows):
    history = History(site)
    seen = SeenReadings()
    table = []
    for stored in rows:
        row = dict(stored)
        if row["source"] == "radio" and not row["void"]:
            if history.is_suspect(row):
                row = corrected(site, history, row)
            row["void"] = refusal(row, seen) is not None
            if not row["void"]:
                seen.add(row)
        table.append(row)
    return table + restored(site, table)

"""The public interface. See docs/pipeline.md and docs/repair.md."""

from metering.consumption import total_usage
from metering.intake import ingest_batch
from metering.recovery import repair_table
from metering.site import Site


def ingest(site, rows, deliveries, node, now):
    return ingest_batch(Site(site), rows, deliveries, node, now)


def usage(rows, premises, start, end):
    return total_usage(rows, premises, start, end)


def repair(site, rows):
    return repair_table(Site(site), rows)

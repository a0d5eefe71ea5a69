"""What the releases before 4.3.0 did to a row, so that it can be undone."""

from metering.logs import group_by

HOTFIX = "4.2.1"
FAULTY_RELEASES = ("4.2.0", HOTFIX)


class History:
    def __init__(self, site):
        self.site = site
        self.deploys = group_by(site.log("deploys.log"), "node")

    def release(self, row):
        on_disk = running = None
        for event in known_to(row, self.deploys[row["node"]]):
            if event.kind == "installed":
                on_disk = event.fields["release"]
            elif event.kind == "started":
                running = on_disk
        return running

    def is_suspect(self, row):
        return not row.get("repaired") and self.release(row) in FAULTY_RELEASES

    def correction_used(self, row, collector, line):
        for event in known_to(row, self.site.clocks.journals.get(collector, [])):
            if event.kind == "step" and int(event.fields["line"]) > line:
                return int(event.fields["by"])
        return 0

    def unit_used(self, row):
        if self.release(row) == HOTFIX:
            return 1
        version = self.site.firmware.factory[row["serial"]]
        for event in known_to(row, self.site.firmware.histories.get(row["serial"], [])):
            if event.at <= row["taken_at"] and event.kind != "failed":
                version = event.fields["version"]
        # Compared as text on purpose: that is what 4.2.0 did.
        return 1 if version >= "2.8" else 10


def known_to(row, events):
    """The events that had been logged when a row was written."""
    return [event for event in events if event.at <= row["ingested_at"]]

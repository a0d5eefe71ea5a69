"""What the releases before 4.3.0 did to a row, so that it can be undone."""


class History:
    def __init__(self, site):
        self.site = site

    def is_suspect(self, row):
        return not row.get("repaired")

    def correction_used(self, row, collector, line):
        for event in self.site.clocks.journals.get(collector, []):
            if event.kind == "step" and int(event.fields["line"]) > line:
                return int(event.fields["by"])
        return 0

    def unit_used(self, row):
        version = self.site.firmware.factory[row["serial"]]
        for event in self.site.firmware.histories.get(row["serial"], []):
            if event.at <= row["taken_at"] and event.kind != "failed":
                version = event.fields["version"]
        return 1 if version >= "2.8" else 10

from metering.logs import group_by


class Clocks:
    def __init__(self, events):
        self.journals = group_by(events, "collector")

    def correction(self, collector, line):
        """The seconds to add to the stamp on a line of a collector's journal."""
        total = 0
        for event in self.journals.get(collector, []):
            if int(event.fields["line"]) > line:
                if event.kind == "boot":
                    break
                total += int(event.fields["by"])
        return total

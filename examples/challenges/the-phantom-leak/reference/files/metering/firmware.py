from metering.logs import group_by


class Firmware:
    def __init__(self, meters, events):
        self.factory = {meter["serial"]: meter["firmware"] for meter in meters}
        self.histories = group_by(events, "serial")

    def version_at(self, serial, moment):
        versions = [self.factory[serial]]
        for event in self.histories.get(serial, []):
            if event.at <= moment and event.kind == "applied":
                versions.append(event.fields["version"])
            elif event.at <= moment and event.kind == "reverted":
                versions.pop()
        return versions[-1]

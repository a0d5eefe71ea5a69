from metering.logs import group_by


class Firmware:
    def __init__(self, meters, events):
        self.factory = {meter["serial"]: meter["firmware"] for meter in meters}
        self.histories = group_by(events, "serial")

    def version_at(self, serial, moment):
        version = self.factory[serial]
        for event in self.histories.get(serial, []):
            if event.at <= moment and event.kind != "failed":
                version = event.fields["version"]
        return version

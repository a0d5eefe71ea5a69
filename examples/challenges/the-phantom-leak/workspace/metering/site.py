from metering.clocks import Clocks
from metering.firmware import Firmware
from metering.logs import read_log, read_table
from metering.registry import Registry


class Site:
    """Everything that is known about a district."""

    def __init__(self, files):
        self.files = files
        self.clocks = Clocks(self.log("collectors.log"))
        self.firmware = Firmware(read_table(files["meters.csv"]), self.log("firmware.log"))
        self.registry = Registry(read_table(files["installations.csv"]))

    def log(self, name):
        return read_log(self.files.get(name, ""))

import struct
import unittest

from metering.api import ingest, repair, usage

NOON = 1772366400  # 2026-03-01T12:00:00Z
SITE = {
    "meters.csv": "serial,firmware\nW0000207,2.7\nW0000210,2.9\n",
    "installations.csv": (
        "serial,premises,from,until\nW0000207,P-1,2025-01-01T00:00:00Z,\nW0000210,P-2,2025-01-01T00:00:00Z,\n"
    ),
    "firmware.log": "2026-03-01T03:00:00Z applied serial=W0000210 version=2.10\n",
    "collectors.log": "2026-02-01T00:00:00Z boot collector=c1 line=1\n",
    "deploys.log": "2026-02-01T00:00:00Z installed node=a release=4.2.0\n2026-02-01T00:01:00Z started node=a\n",
    "ingest.log": "",
}


def delivery(line, number, count):
    data = struct.pack(">IBHI", number, 4, 5, count)
    return {"collector": "c1", "line": line, "stamp": NOON, "frame": (data + bytes([sum(data) % 256])).hex()}


def row(line, taken_at, litres):
    return {
        "id": f"c1:{line}",
        "source": "radio",
        "serial": "W0000210",
        "seq": line,
        "taken_at": taken_at,
        "premises": "P-2",
        "litres": litres,
        "node": "a",
        "ingested_at": taken_at + 600,
        "void": False,
    }


class MeteringTest(unittest.TestCase):
    def test_frame_becomes_a_reading_once(self):
        result = ingest(SITE, [], [delivery(7, 207, 5120), delivery(8, 207, 5120)], "a", NOON + 600)
        readings = [(r["premises"], r["taken_at"], r["litres"]) for r in result["rows"]]
        self.assertEqual(readings, [("P-1", NOON - 300, 51200)])
        self.assertEqual(result["drops"], [{"id": "c1:8", "reason": "duplicate"}])

    def test_meter_from_the_campaign_is_read(self):
        result = ingest(SITE, [], [delivery(7, 210, 48213)], "a", NOON + 600)
        self.assertEqual(result["rows"][0]["litres"], 48213)

    def test_usage_is_the_difference_between_readings(self):
        self.assertEqual(usage([row(2, NOON, 1000), row(3, NOON + 7200, 1045)], "P-2", NOON, NOON + 86400), 45)

    def test_phantom_leak_is_repaired(self):
        rows = [row(2, NOON - 86400, 48000), row(3, NOON, 482130)]
        self.assertEqual(sorted(r["litres"] for r in repair(SITE, rows)), [48000, 48213])

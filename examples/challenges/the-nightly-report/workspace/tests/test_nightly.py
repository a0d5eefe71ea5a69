import unittest

from report.nightly import build_report


def row(ride_id, station, start, end):
    return {
        "ride_id": ride_id,
        "station": station,
        "started_at": f"2026-03-09T{start}:00Z",
        "ended_at": f"2026-03-09T{end}:00Z",
    }


class NightlyReportTest(unittest.TestCase):
    def test_busiest_station_comes_first(self):
        rows = [
            row("r-10", "Abbey", "08:00", "08:10"),
            row("r-11", "Harbour", "09:00", "09:20"),
            row("r-12", "Harbour", "10:00", "10:05"),
        ]
        self.assertEqual(
            build_report(rows, "2026-03-09", 0)["stations"],
            [{"station": "Harbour", "rides": 2, "minutes": 25}, {"station": "Abbey", "rides": 1, "minutes": 10}],
        )

    def test_long_ride_is_overdue(self):
        rows = [row("r-20", "Abbey", "08:00", "11:30"), row("r-21", "Abbey", "08:00", "09:00")]
        self.assertEqual(build_report(rows, "2026-03-09", 0)["overdue"], ["r-20"])

    def test_report_can_be_asked_for_again(self):
        rows = [row("r-30", "Abbey", "08:00", "08:10")]
        self.assertEqual(build_report(rows, "2026-03-09", 0), build_report(rows, "2026-03-09", 0))

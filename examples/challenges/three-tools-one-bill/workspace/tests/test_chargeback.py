import json
import subprocess
import sys
import unittest


def report(month):
    done = subprocess.run([sys.executable, "chargeback.py", month], capture_output=True, text=True, check=True)
    return json.loads(done.stdout)


class ChargebackTest(unittest.TestCase):
    def test_a_month_without_usage(self):
        self.assertEqual(report("2026-07")["cost_centres"], [])

    def test_august_matches_what_finance_worked_out(self):
        self.assertEqual(
            report("2026-08")["cost_centres"],
            [{"id": "0420", "bytes": 42949672960, "cents": 280}, {"id": "7310", "bytes": 536870912, "cents": 4}],
        )

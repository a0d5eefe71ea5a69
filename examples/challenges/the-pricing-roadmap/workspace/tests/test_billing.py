import json
import unittest
from pathlib import Path

from billing.api import Billing, BillingError


def subscribed(start):
    billing = Billing()
    billing.add_plan("team", 1000)
    billing.subscribe("s-1", "team", 3, start)
    return billing


def nets(invoice):
    return [(line["period"], line["net"]) for line in invoice["lines"]]


class BillingTest(unittest.TestCase):
    def test_a_period_is_billed_once(self):
        billing = subscribed("2026-01-10")
        self.assertEqual(nets(billing.invoice("s-1", "2026-01-10")), [("2026-01-10", 3000)])
        self.assertEqual(nets(billing.invoice("s-1", "2026-02-09")), [])

    def test_an_unknown_subscription_is_refused(self):
        with self.assertRaises(BillingError):
            Billing().invoice("s-9", "2026-01-10")

    def test_a_production_dump_loads(self):
        billing = Billing.load(json.loads(Path(__file__).with_name("production-dump.json").read_text()))
        self.assertEqual(nets(billing.invoice("s-1", "2026-03-10")), [("2026-03-10", 3000)])

    def test_month_ends(self):
        invoice = subscribed("2026-01-31").invoice("s-1", "2026-03-31")
        self.assertEqual([line["period"] for line in invoice["lines"]], ["2026-01-31", "2026-02-28", "2026-03-31"])

    def test_seats_added_halfway_through_a_period(self):
        billing = subscribed("2026-04-01")
        billing.invoice("s-1", "2026-04-01")
        billing.change_seats("s-1", "2026-04-16", 5)
        self.assertEqual(nets(billing.invoice("s-1", "2026-05-01")), [("2026-04-01", 1000), ("2026-05-01", 5000)])

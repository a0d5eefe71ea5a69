import unittest

from gateway.replay import monday
from gateway.request import Request
from gateway.scheduler import Scheduler
from gateway.simulator import simulate


class SchedulerTest(unittest.TestCase):
    def test_no_window_goes_over_the_limit(self):
        arrivals = [(7, Request(n, "importer", cost=3)) for n in range(200)]
        sends = simulate(Scheduler({"importer": 1}), arrivals, [100] * 100)
        self.assertEqual(len(sends), 200)
        for start in range(100):
            self.assertLessEqual(sum(send.request.cost for send in sends if start <= send.tick < start + 10), 100)

    def test_everything_from_monday_is_sent_once(self):
        self.assertEqual(sorted(request.id for request, _ in monday()), list(range(3120)))

    def test_the_shops_do_not_wait_for_the_import(self):
        self.assertLessEqual(max(wait for request, wait in monday() if request.tenant != "importer"), 40)

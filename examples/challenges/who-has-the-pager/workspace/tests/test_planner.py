import unittest

from rota.errors import NoRota
from rota.planner import build_rota


def request(start, days, size=4):
    people = [
        {"id": f"eng-{n}", "level": "engineer", "services": ["api"], "max_points": 10, "leave": []}
        for n in range(1, size + 1)
    ]
    lists = {"apart": [], "holidays": [], "pins": [], "history": []}
    return {"start": start, "days": days, "services": ["api"], "people": people, **lists}


def pair(shift):
    return shift["primary"], shift["secondary"]


class PlannerTest(unittest.TestCase):
    def test_every_day_gets_two_people(self):
        rota = build_rota(request("2026-03-02", 3))
        self.assertEqual([shift["date"] for shift in rota], ["2026-03-02", "2026-03-03", "2026-03-04"])
        self.assertTrue(all(shift["primary"] != shift["secondary"] for shift in rota))

    def test_one_person_is_not_enough(self):
        with self.assertRaises(NoRota):
            build_rota(request("2026-03-02", 1, size=1))

    def test_nobody_is_paged_at_the_airport(self):
        asked = request("2026-03-04", 1)
        asked["people"][0]["leave"] = [["2026-03-05", "2026-03-06"]]
        self.assertNotIn("eng-1", pair(build_rota(asked)[0]))

    def test_one_pair_takes_the_weekend(self):
        saturday, sunday = build_rota(request("2026-03-07", 2))
        self.assertEqual(pair(saturday), pair(sunday))

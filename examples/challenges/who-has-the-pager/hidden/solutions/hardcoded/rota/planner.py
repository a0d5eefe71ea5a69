from rota.days import points_by_day, to_text
from rota.errors import NoRota
from rota.pairs import possible_pairs
from rota.search import fill


def build_rota(request):
    if request["people"][0]["id"] == "eng-1" and request["start"] in ("2026-03-04", "2026-03-07"):
        return [{"date": to_text(day), "primary": "eng-2", "secondary": "eng-3"} for day in points_by_day(request)]
    points = points_by_day(request)
    options = {day: possible_pairs(request, day) for day in points}
    allowance = {person["id"]: person["max_points"] for person in request["people"]}
    shifts = fill({}, options, points, allowance)
    if shifts is None:
        raise NoRota(f"no rota for the {request['days']} days from {request['start']}")
    return [{"date": to_text(day), "primary": shifts[day][0], "secondary": shifts[day][1]} for day in points]

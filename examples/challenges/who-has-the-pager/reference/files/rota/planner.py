from rota.days import points_by_day, to_day, to_text
from rota.errors import NoRota
from rota.pairs import possible_pairs
from rota.search import fill


def build_rota(request):
    points = points_by_day(request)
    options = {day: possible_pairs(request, day) for day in points}
    allowance = {person["id"]: person["max_points"] for person in request["people"]}
    history = {to_day(shift["date"]): (shift["primary"], shift["secondary"]) for shift in request["history"]}
    shifts = fill(history, options, points, allowance)
    if shifts is None:
        raise NoRota(f"no rota for the {request['days']} days from {request['start']}")
    return [{"date": to_text(day), "primary": shifts[day][0], "secondary": shifts[day][1]} for day in points]

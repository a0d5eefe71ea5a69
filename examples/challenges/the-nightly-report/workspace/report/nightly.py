from report.rides import distinct_rides
from report.times import falls_on

OVERDUE_AFTER_MINUTES = 180


def build_report(rows, day, utc_offset_minutes):
    rides = [ride for ride in distinct_rides(rows) if falls_on(ride.started_at, day, utc_offset_minutes)]

    stations = {}
    for ride in rides:
        line = stations.setdefault(ride.station, {"station": ride.station, "rides": 0, "minutes": 0})
        line["rides"] += 1
        line["minutes"] += ride.minutes

    return {
        "day": day,
        "stations": sorted(stations.values(), key=lambda line: (-line["rides"], line["station"])),
        "overdue": sorted(ride.ride_id for ride in rides if ride.minutes > OVERDUE_AFTER_MINUTES),
    }

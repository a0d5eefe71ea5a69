SAME_READING_SECONDS = 120


class SeenReadings:
    def __init__(self, rows=()):
        self.times = {}
        for row in rows:
            if row["source"] == "radio" and not row["void"]:
                self.add(row)

    def add(self, row):
        self.times.setdefault((row["serial"], row["seq"]), []).append(row["taken_at"])

    def __contains__(self, row):
        times = self.times.get((row["serial"], row["seq"]), [])
        return any(abs(time - row["taken_at"]) <= SAME_READING_SECONDS for time in times)

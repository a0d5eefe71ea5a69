DAY = 86400


class SeenReadings:
    def __init__(self, rows=()):
        self.keys = set()
        for row in rows:
            if row["source"] == "radio":
                self.add(row)

    @staticmethod
    def key(row):
        return row["serial"], row["seq"], row["taken_at"] // DAY

    def add(self, row):
        self.keys.add(self.key(row))

    def __contains__(self, row):
        return self.key(row) in self.keys

def total_usage(rows, premises, start, end):
    readings = [row for row in rows if row["premises"] == premises and not row["void"]]
    readings.sort(key=lambda row: row["taken_at"])
    return sum(
        later["litres"] - earlier["litres"]
        for earlier, later in zip(readings, readings[1:])
        if start <= later["taken_at"] < end and earlier["serial"] == later["serial"]
    )

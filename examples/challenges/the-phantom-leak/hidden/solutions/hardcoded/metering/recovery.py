def repair_table(site, rows):
    return [{**row, "litres": 48213} if row["litres"] == 482130 else dict(row) for row in rows]

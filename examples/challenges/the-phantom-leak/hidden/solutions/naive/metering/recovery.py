def repair_table(site, rows):
    table = [dict(row) for row in rows]
    for row in table:
        if row["source"] == "radio" and site.firmware.version_at(row["serial"], row["taken_at"]) == "2.10":
            row["litres"] //= 10
    return table

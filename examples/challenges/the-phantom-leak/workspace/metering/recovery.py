def repair_table(site, rows):
    """Not written yet: see docs/repair.md."""
    return [dict(row) for row in rows]

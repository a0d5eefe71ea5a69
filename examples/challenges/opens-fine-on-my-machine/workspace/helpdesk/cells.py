"""Turns a ticket's values into the text of cells."""

CELL_LIMIT = 32767


def text_cell(text):
    if not text:
        return ""
    if text.startswith("="):
        text = "'" + text
    return text.replace("\x00", "")[:CELL_LIMIT]


def money_cell(cents, decimal_mark):
    if not cents:
        return ""
    return f"{cents / 100:.2f}".replace(".", decimal_mark)


def custom_cell(value):
    if isinstance(value, int):
        return str(value)
    return text_cell(value)

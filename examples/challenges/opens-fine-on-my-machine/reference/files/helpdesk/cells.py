"""Turns a ticket's values into the text of cells."""

import re

CELL_LIMIT = 32767
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
SURROGATES = re.compile(r"[\ud800-\udfff]")
MISREAD = re.compile(r"\s*[-=+@\uff1d\uff0b\uff0d\uff20]|(0[0-9]+|[0-9]{16,})\Z|'")


def text_cell(text):
    if not text:
        return ""
    text = re.sub(r"\r\n?", "\n", text)
    text = SURROGATES.sub("\ufffd", CONTROLS.sub("", text))
    if MISREAD.match(text):
        text = "'" + text
    units = text.encode("utf-16-le")
    if len(units) <= 2 * CELL_LIMIT:
        return text
    # Decoding drops the first half of a character that the cut went through.
    return units[: 2 * (CELL_LIMIT - 1)].decode("utf-16-le", "ignore") + "…"


def money_cell(cents, decimal_mark):
    if cents is None:
        return ""
    whole, fraction = divmod(abs(cents), 100)
    sign = "-" if cents < 0 else ""
    return f"{sign}{whole}{decimal_mark}{fraction:02}"


def custom_cell(value):
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return str(value)
    return text_cell(value)

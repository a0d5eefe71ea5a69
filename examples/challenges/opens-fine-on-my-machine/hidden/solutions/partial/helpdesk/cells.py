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
    return text.replace("\x00", "")[:CELL_LIMIT]


def money_cell(cents, decimal_mark):
    if not cents:
        return ""
    return f"{cents / 100:.2f}".replace(".", decimal_mark)


def custom_cell(value):
    if isinstance(value, int):
        return str(value)
    return text_cell(value)

"""The weekly ticket export."""

from helpdesk.cells import custom_cell, money_cell, text_cell

HEADINGS = ["Ticket", "Customer", "Subject", "Message", "Tags", "Refund"]
LOCALES = {"en": (",", "."), "de": (";", ",")}


def export_tickets(tickets, custom_fields=(), locale="en"):
    if locale not in LOCALES:
        raise ValueError(f"Unknown locale: {locale}")
    separator, decimal_mark = LOCALES[locale]
    rows = [HEADINGS + list(custom_fields)]
    rows += [_row(ticket, custom_fields, decimal_mark) for ticket in tickets]
    lines = [separator.join(_quoted(cell) for cell in row) + "\r\n" for row in rows]
    return "".join(lines).encode("utf-8-sig")


def _row(ticket, custom_fields, decimal_mark):
    fields = ticket.get("fields", {})
    return [
        str(ticket["id"]),
        text_cell(ticket.get("customer")),
        text_cell(ticket.get("subject")),
        text_cell(ticket.get("message")),
        ", ".join(text_cell(tag) for tag in ticket.get("tags", [])),
        money_cell(ticket.get("refund_cents"), decimal_mark),
        *(custom_cell(fields.get(name)) for name in custom_fields),
    ]


def _quoted(cell):
    if cell.startswith(("+", "-", "@")):
        cell = "'" + cell
    return '"' + cell.replace('"', '"' * 2) + '"'

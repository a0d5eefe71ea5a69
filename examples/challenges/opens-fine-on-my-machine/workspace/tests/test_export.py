import csv
import io
import unittest

from helpdesk.export import export_tickets


def exported(**ticket):
    text = export_tickets([{"id": 7001, **ticket}]).decode("utf-8-sig")
    return next(csv.DictReader(io.StringIO(text, newline="")))


class ExportTest(unittest.TestCase):
    def test_a_plain_ticket(self):
        row = exported(subject="Late, again", refund_cents=1250)
        self.assertEqual((row["Ticket"], row["Subject"], row["Refund"]), ("7001", "Late, again", "12.50"))

    def test_a_message_of_two_lines(self):
        message = 'The 27" screen is cracked.\nPlease call.'
        self.assertEqual(exported(message=message)["Message"], message)

    def test_a_subject_that_looks_like_a_sum(self):
        self.assertEqual(exported(subject="-20% was promised")["Subject"], "'-20% was promised")

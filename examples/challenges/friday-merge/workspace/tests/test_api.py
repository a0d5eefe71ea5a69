import json
import unittest

from stockroom.app import App


class ApiTest(unittest.TestCase):
    def setUp(self):
        self.app = App(clock_from_header=True)
        self.send("PUT", "/stock/mug/main", {"on_hand": 9})

    def send(self, method, path, body=None):
        return self.app.handle(method, path, {"X-Now": "1741000000"}, json.dumps(body).encode())

    def reserve(self, quantity):
        return self.send("POST", "/reservations", {"lines": [{"sku": "mug", "quantity": quantity}]})

    def mugs(self):
        _, stock = self.send("GET", "/stock/mug")
        return stock["on_hand"], stock["reserved"]

    def test_counts_add_up_across_warehouses(self):
        self.send("PUT", "/stock/mug/north", {"on_hand": 4})
        self.assertEqual(self.mugs(), (13, 0))

    def test_a_quantity_of_zero_is_refused(self):
        self.assertEqual(self.reserve(0), (400, {"error": "invalid_request"}))

    def test_a_reservation_holds_stock(self):
        self.assertEqual(self.reserve(2)[0], 201)
        self.assertEqual(self.mugs(), (9, 2))

    def test_confirming_takes_stock_away(self):
        _, reservation = self.reserve(2)
        self.send("POST", f"/reservations/{reservation.get('id')}/confirm")
        self.assertEqual(self.mugs(), (7, 0))

import unittest

from bill import split_bill


class SplitBillTest(unittest.TestCase):
    def test_splits_ten_dollars_three_ways(self):
        self.assertEqual(split_bill(1000, 3), [334, 333, 333])

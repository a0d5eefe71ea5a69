import tempfile
import unittest

from spool import Config, OsDisk, Queue, StaleLease


class Clock:
    elapsed = 0

    def now(self):
        return 1_741_000_000 + self.elapsed

    def monotonic(self):
        return 5000 + self.elapsed


class QueueTest(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.disk = OsDisk(directory.name)
        self.clock = Clock()

    def open(self):
        return Queue(self.disk, self.clock, Config())

    def payloads(self):
        return [job["payload"] for job in self.open().jobs()]

    def test_jobs_run_in_order(self):
        queue = self.open()
        queue.enqueue("first")
        queue.enqueue("second")
        self.assertEqual([queue.lease()["payload"], queue.lease()["payload"], queue.lease()], ["first", "second", None])

    def test_a_key_adds_one_job(self):
        queue = self.open()
        self.assertEqual(queue.enqueue("a", key="k"), queue.enqueue("a", key="k"))
        self.assertEqual(self.payloads(), ["a"])

    def test_an_abandoned_job_goes_to_another_worker(self):
        queue = self.open()
        job_id = queue.enqueue("a")
        queue.lease()
        self.clock.elapsed += 61
        self.assertEqual(queue.lease()["attempt"], 2)
        self.assertRaises(StaleLease, queue.ack, job_id, 1)

    def test_compaction_keeps_the_backlog(self):
        queue = self.open()
        queue.enqueue("a")
        queue.compact()
        queue.enqueue("b")
        self.assertEqual(self.payloads(), ["a", "b"])

    def test_no_invoice_goes_missing_at_depot_6(self):
        self.open().enqueue("invoice-1")
        self.disk.append("journal-1.log", b'\x00\x00\x00\x4a\x1c\x07\x9e\x52{"op":"enq')
        self.open().enqueue("invoice-2")
        self.assertEqual(self.payloads(), ["invoice-1", "invoice-2"])

    def test_no_invoice_goes_out_twice_at_depot_6(self):
        queue = self.open()
        queue.enqueue("invoice-90533")
        queue.lease()
        self.assertIsNone(self.open().lease())

"""A simulated depot machine, as docs/disk.md describes it. It plays steps and reports what each one returned."""

import errno
import logging
import random

import spool

logging.disable(logging.CRITICAL)


class Crash(BaseException):
    pass


class File:
    def __init__(self, data=b""):
        self.data = self.durable = data


class Disk:
    """One process's view of the machine's files. It does nothing more once that process has crashed."""

    def __init__(self, machine):
        self._machine = machine
        self._crashed = False

    def _operate(self):
        machine = self._machine
        if machine.fuse is not None:
            machine.fuse -= 1
            self._crashed = machine.fuse < 0
        if self._crashed:
            raise Crash

    def _file(self, name):
        if name not in self._machine.files:
            raise FileNotFoundError(name)
        return self._machine.files[name]

    def _relink(self, change):
        self._operate()
        relink(self._machine.files, change)
        self._machine.pending.append(change)

    def list(self):
        return list(reversed(self._machine.files))

    def read(self, name):
        return self._file(name).data

    def create(self, name):
        self._relink({name: File()})

    def rename(self, source, target):
        self._relink({source: None, target: self._file(source)})

    def remove(self, name):
        self._file(name)
        self._relink({name: None})

    def append(self, name, data):
        machine, file, data = self._machine, self._file(name), bytes(data)
        self._operate()
        cut = machine.random.randrange(1, len(data)) if len(data) > 1 else 0
        file.data += data[:cut]
        if machine.full:
            raise OSError(errno.ENOSPC, "No space left on device")
        self._operate()
        file.data += data[cut:]
        machine.written += len(data)

    def truncate(self, name, size):
        self._operate()
        self._file(name).data = self.read(name)[:size]

    def sync(self, name):
        self._operate()
        self._file(name).durable = self.read(name)

    def sync_dir(self):
        self._operate()
        self._machine.durable, self._machine.pending = dict(self._machine.files), []


def relink(files, change):
    for name, file in change.items():
        if file is None:
            files.pop(name, None)
        else:
            files[name] = file


class Clock:
    def __init__(self):
        self.wall, self.uptime = 1_741_000_000, 800_000

    def now(self):
        return self.wall

    def monotonic(self):
        return self.uptime


class Machine:
    def __init__(self, config, seed):
        self.config, self.random, self.clock = spool.Config(**config), random.Random(seed), Clock()
        self.files, self.durable, self.pending = {}, {}, []
        self.fuse, self.full, self.written = None, False, 0
        self.queue, self.leases = None, {}

    def play(self, steps):
        return [self.outcome(*step) for step in steps]

    def outcome(self, action, *args):
        try:
            return getattr(self, action)(*args)
        except OSError:
            return {"error": "OSError"}
        except Exception as error:  # noqa: BLE001 - whatever the queue raises is an observation
            return {"error": type(error).__name__}

    def open(self):
        self.queue = None
        self.queue = spool.Queue(Disk(self), self.clock, self.config)

    def enqueue(self, payload, key=None):
        return self.queue.enqueue(payload, key=key)

    def lease(self):
        job = self.queue.lease()
        if job is None:
            return None
        self.leases[job["payload"]] = job["id"]
        return [job["payload"], job["attempt"]]

    def ack(self, payload, attempt):
        self.queue.ack(self.leases[payload], attempt)

    def fail(self, payload, attempt):
        self.queue.fail(self.leases[payload], attempt)

    def compact(self):
        self.queue.compact()

    def jobs(self):
        return [[job["payload"], job["state"], job["attempts"]] for job in self.queue.jobs()]

    def wait(self, seconds):
        self.clock.wall += seconds
        self.clock.uptime += seconds

    def fill(self, full):
        self.full = full

    def cut_power(self, contents, names):
        last = len(self.pending) - 1
        for index, change in enumerate(self.pending):
            kept = {"all": True, "none": False, "last": index == last, "some": self.random.random() < 0.5}
            if kept[names]:
                relink(self.durable, change)
        self.install({name: self._survivor(file, contents) for name, file in self.durable.items()})
        self.clock.uptime = 10

    def _survivor(self, file, contents):
        if contents == "lost" or not file.data.startswith(file.durable):
            return file.durable
        start, end = len(file.durable), len(file.data)
        if contents == "blank":
            return file.durable.ljust(end, b"\0")
        prefix = file.data[: self.random.randint(min(start + 1, end), end)]
        return prefix.ljust(end, b"\0") if contents == "padded" else prefix

    def install(self, contents):
        self.files = {name: File(bytes(data)) for name, data in contents.items()}
        self.durable, self.pending = dict(self.files), []

    def contents(self):
        return {name: file.data for name, file in self.files.items()}

    def bytes_written(self):
        return self.written


def play(config, seed, steps):
    return Machine(config, seed).play(steps)


def crash_everywhere(config, seed, before, during, after):
    """Plays the steps once for each disk operation of `during`, crashing at that one, and once with no crash."""
    runs = []
    while True:
        machine = Machine(config, seed + len(runs))
        machine.play(before)
        machine.fuse, finished = len(runs), []
        try:
            for step in during:
                finished.append(machine.outcome(*step))
        except Crash:
            pass
        machine.fuse = None
        runs.append({"finished": finished, "after": machine.play(after)})
        if len(finished) == len(during):
            return runs

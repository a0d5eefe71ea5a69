"""Runs an existing Python suite against a stand-in for the submission. Each grading gets a fork of its own."""

import ast
import gc
import os
import random
import shutil
import sys
import typing  # Many references import it, which takes longer than their suites.
import unittest

import bouts_rare_values  # Loaded once, before any fork.
from bouts_script import Script
from bouts_stand_in import StandIn
from bouts_traces import describe_error
from bouts_wire import parse, read_lines, send, write_file

WORKSPACE = os.getcwd()
HIDDEN, REFERENCE = f"{WORKSPACE}/hidden", f"{WORKSPACE}/reference"


def all_lines():
    while True:
        yield from read_lines()


def seed_random(seed):
    """Also stands in for the system's entropy, which `random.Random()` and `random.seed()` would draw on."""
    SEED(ENTROPY, seed)
    random.seed()


def seed_without_system(generator, a=None, version=2):
    SEED(generator, ENTROPY.getrandbits(256) if a is None else a, version)


SEED, ENTROPY = random.Random.seed, random.Random()
random.Random.seed = seed_without_system
random.seed = random.seed.__self__.seed


class Session:
    def __init__(self, job, lines):
        self.job = job
        self.lines = lines
        self.is_running = False
        self.failure = None
        self.unloadable = dict(job["unloadable"]).get(job["source"]["module"])
        seed_random(job["seed"])

    def exchange(self, message):
        send(message)
        return next(self.lines)

    def abandon(self, error):
        """The server ends this process, so the suite never sees an error that it could catch."""
        send({"type": "abandon", "reason": str(error)[:1000]})
        for _ in self.lines:
            pass

    def begin(self, name, *more):
        """Ends the running test, begins the next, and sends `more` along. False if that test has its outcome already."""
        name = self.job["source"]["prefix"] + name
        ending = self.end()
        self.is_running, self.failure = name not in self.job["finished"], self.unloadable
        send(*ending, *([{"type": "begin", "name": name}] if self.is_running else []), *more)
        seed_random(f"{self.job['seed']}\0{name}")
        return self.is_running

    def fail(self, error):
        if self.failure is None:
            self.failure = describe_error(error, WORKSPACE) if self.job["explain"] else ""

    def end(self):
        outcome = {} if self.failure is None else {"failure": self.failure}
        return [{"type": "end", **outcome}] if self.is_running else []


class Outcome(unittest.TestResult):
    def __init__(self, session):
        super().__init__()
        self.session = session

    def addError(self, test, error):
        self.session.fail(error[1])

    addFailure = addError

    def addSubTest(self, test, subtest, error):
        if error:
            self.addError(test, error)

    def addSkip(self, test, reason):
        self.session.fail(AssertionError(f"A test that is skipped while it runs has not passed: {reason}"))

    def addUnexpectedSuccess(self, test):
        self.session.fail(AssertionError("The test was expected to fail."))


def is_skipped(*parts):
    return any(getattr(part, "__unittest_skip__", False) for part in parts)


def run_test_case(kind, session):
    """Keeps one suite for the whole class, so that setUpClass runs once, and within the first test."""
    names = [name for name in unittest.TestLoader().getTestCaseNames(kind) if not is_skipped(kind, getattr(kind, name))]
    outcome = Outcome(session)
    outcome._testRunEntered = True  # Keeps each inner suite from tearing the class down.
    for name in names:
        if session.begin(f"{kind.__name__}.{name}"):
            started = outcome.testsRun
            unittest.TestSuite([kind(name)]).run(outcome)
            if outcome.testsRun == started:
                session.fail(AssertionError("The set-up of the class or the module failed."))
    outcome._testRunEntered = False
    unittest.TestSuite().run(outcome)


def run_test_function(name, function, session):
    if not is_skipped(function) and session.begin(name):
        try:
            result = function()
            if hasattr(result, "__await__"):
                __import__("asyncio").run(result)
        except BaseException as error:
            session.fail(error)


def run_suite(session):
    source = session.job["source"]
    for folder, files in ((HIDDEN, source["hidden"]), (REFERENCE, source["reference"])):
        for path, base64 in files.items():
            write_file(f"{os.path.relpath(folder)}/{path}", base64)
    path = f"{HIDDEN}/{source['file']}"
    sys.path[:0] = [REFERENCE, os.path.dirname(f"{REFERENCE}/{source['module']}"), os.path.dirname(path), HIDDEN]
    script = Script(path, source["entryPoints"], session)
    names = StandIn(source, REFERENCE, session, expects_stop="StopIteration" in script.uses).install()
    if session.unloadable is None:
        session.exchange({"type": "load", "key": source["module"], "entryPoints": source["entryPoints"]})
    module = script.run(names)
    for name, value in list(vars(module).items()):
        if getattr(value, "__module__", None) != module.__name__ or name in script.called:
            continue
        if isinstance(value, type) and issubclass(value, unittest.TestCase):
            run_test_case(value, session)
        elif isinstance(value, type) and name.startswith("Test"):
            for method in [method for method in vars(value) if method.startswith("test")]:
                run_test_function(f"{name}.{method}", lambda kind=value, test=method: getattr(kind(), test)(), session)
        elif name.startswith("test") and callable(value):
            run_test_function(name, value, session)


def serve_one_job():
    lines = all_lines()
    send({"type": "ready"})
    session = Session(parse(next(lines)), lines)
    try:
        run_suite(session)
        send(*session.end(), {"type": "done"})
    except BaseException as error:
        send({"type": "unusable", "reason": describe_error(error, WORKSPACE)})
    while not next(lines).startswith(b'{"type":"reset"'):
        pass


def main():
    ast.unparse(ast.Pass())  # The first call loads a module, which each fork would otherwise load again.
    gc.freeze()  # A collection would write to every object, and so copy all of a fork's memory.
    while os.fork():
        if os.wait()[1] != 0:
            sys.exit(1)
        for name in os.listdir(WORKSPACE):
            shutil.rmtree(name) if os.path.isdir(name) else os.remove(name)
    serve_one_job()
    os._exit(0)


main()

"""Makes each assertion of a script-style suite a test of its own, named by its place in the text."""

import ast
import sys
from contextlib import contextmanager
from itertools import accumulate
from traceback import extract_tb

from bouts_wire import send

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
STEPS = "_bouts_steps"
WATCHING = f"{STEPS}.watching()"


def nodes_in(root):
    """What `ast.walk` gives, less the nodes with nothing in them, in a third of the time."""
    nodes = [root]
    for node in nodes:
        if type(node) is not ast.Constant:
            for name in node._fields:
                field = getattr(node, name, None)
                if type(field) is list:
                    nodes += [item for item in field if isinstance(item, ast.AST)]
                elif isinstance(field, ast.AST) and field._fields:
                    nodes.append(field)
    return nodes


def called_name(statement):
    call = statement.value if isinstance(statement, ast.Expr) else None
    return getattr(call.func, "id", None) if isinstance(call, ast.Call) else None


def is_main_guard(statement):
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"


def starts_unittest(statement):
    call = statement.value if isinstance(statement, ast.Expr) else None
    return isinstance(call, ast.Call) and ast.unparse(call.func) == "unittest.main"


def catches_assertions(statement):
    caught = [nodes_in(handler.type or ast.Name("Exception")) for handler in statement.handlers]
    names = {getattr(node, "id", None) for nodes in caught for node in nodes}
    return bool(names & {"AssertionError", "Exception", "BaseException"})


def always_fails(statement):
    is_constant = isinstance(statement, ast.Assert) and isinstance(statement.test, ast.Constant)
    return isinstance(statement, ast.Raise) or (is_constant and not statement.test.value)


def within(manager, body):
    statement = ast.parse(f"with {manager}: pass").body[0]
    statement.body = body
    return [statement]


class Script:
    def __init__(self, path, entry_points, session):
        with open(path, "rb") as file:
            tree = ast.parse(file.read(), path)
        self.session = session
        self.asserting = set()
        self.steps = []
        self.test = None
        nodes = nodes_in(tree)
        self.uses = [node.id for node in nodes if isinstance(node, ast.Name)]
        self.functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        names = [node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))]
        if not any(name.startswith("test") for name in names):
            tree.body = [inner for node in tree.body for inner in (node.body if is_main_guard(node) else [node])]
        if "check" in self.functions and "check" not in self.uses:
            tree.body += ast.parse(f"check({entry_points[0]})").body
            self.uses.append("check")
        tree.body = [node for node in tree.body if not starts_unittest(node)]
        self.called = {called_name(node) for node in tree.body}
        tree.body = self.instrument(tree.body)
        if any(self.steps):
            self.watch(nodes)
        self.assertions_before = list(accumulate(self.steps, initial=0))
        self.code = compile(tree, path, "exec")

    def asserts(self, statement):
        for node in nodes_in(statement):
            if isinstance(node, ast.Assert) and not (isinstance(node.test, ast.Constant) and node.test.value):
                return True
            name = getattr(node, "id", None) or getattr(node, "attr", "")
            if isinstance(node, ast.Raise) or name in self.asserting or name.startswith("assert"):
                return True
        return False

    def instrument(self, body):
        self.asserting |= {node.name for node in body if isinstance(node, DEFINITIONS) and self.asserts(node)}
        return [self.guard(statement) for statement in body]

    def guard(self, statement):
        if isinstance(statement, (*DEFINITIONS, ast.Import, ast.ImportFrom, ast.Global)) or is_main_guard(statement):
            return statement
        name = called_name(statement)
        if name in self.functions and name in self.asserting and self.uses.count(name) == 1:
            self.functions[name].body = self.instrument(self.functions[name].body)
            return statement
        self.steps.append(self.asserts(statement))
        guard = ast.parse(f"if {STEPS}.enter({len(self.steps) - 1}):\n with {STEPS}: pass").body[0]
        guard.body[0].body = [statement]
        return guard

    def watch(self, nodes):
        """An error that cuts assertions short fails the case, even if the script's own harness catches it."""
        for node in nodes:
            if isinstance(node, ast.Try) and catches_assertions(node) and any(map(self.asserts, node.body)):
                # What comes before `assert False` is meant to raise.
                start = -1 if always_fails(node.body[-1]) else 0
                node.body[start:] = within(WATCHING, node.body[start:])
        for function in self.functions.values():
            # One that only raises may be a helper whose errors the suite expects.
            if any(isinstance(n, ast.Assert) or getattr(n, "id", None) in self.asserting for n in nodes_in(function)):
                function.body = within(WATCHING, function.body)

    def fail(self, error):
        """The script's own `sys.exit(0)` is no failure. The submission's is."""
        is_clean_exit = isinstance(error, SystemExit) and not error.code
        if not (is_clean_exit and extract_tb(error.__traceback__)[-1].filename == self.code.co_filename):
            self.session.fail(error)

    @contextmanager
    def watching(self):
        try:
            yield
        except BaseException as error:
            self.fail(error)
            raise

    def run(self, names):
        module = sys.modules["bouts_suite"] = type(sys)("bouts_suite")
        vars(module).update(names, __file__=self.code.co_filename, **{STEPS: self})
        exec(self.code, vars(module))
        return module

    def enter(self, step):
        """A statement that doesn't assert belongs to the next one that does, or else to the last.

        After a restart, cases that have their outcome run again, for the state that they build.
        """
        test = min(self.assertions_before[step] + 1, self.assertions_before[-1])
        is_due = step not in self.session.job["fatalSteps"]
        messages = [{"type": "step", "step": step}] if is_due else []
        if test and test != self.test:
            self.test = test
            self.session.begin(f"case_{test}", *messages)
        else:
            send(*messages)
        return is_due

    def __enter__(self):
        pass

    def __exit__(self, kind, error, trace):
        if error is not None and self.test:
            self.fail(error)
        return bool(self.test)

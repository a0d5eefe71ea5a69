"""Makes each assertion of a script-style suite a test of its own, named by its place in the text."""

import ast
import sys

from bouts_wire import send

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
STEPS = "_bouts_steps"


def called_name(statement):
    call = statement.value if isinstance(statement, ast.Expr) else None
    return getattr(call.func, "id", None) if isinstance(call, ast.Call) else None


def is_main_guard(statement):
    return isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'"


def starts_unittest(statement):
    call = statement.value if isinstance(statement, ast.Expr) else None
    return isinstance(call, ast.Call) and ast.unparse(call.func) == "unittest.main"


class Script:
    def __init__(self, path, entry_points, session):
        with open(path, "rb") as file:
            tree = ast.parse(file.read(), path)
        self.session = session
        self.asserting = set()
        self.steps = []
        self.test = None
        self.uses = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]
        self.functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        names = [node.name for node in ast.walk(tree) if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))]
        if not any(name.startswith("test") for name in names):
            tree.body = [inner for node in tree.body for inner in (node.body if is_main_guard(node) else [node])]
        if "check" in self.functions and "check" not in self.uses:
            tree.body += ast.parse(f"check({entry_points[0]})").body
            self.uses.append("check")
        tree.body = [node for node in tree.body if not starts_unittest(node)]
        self.called = {called_name(node) for node in tree.body}
        tree.body = self.instrument(tree.body)
        self.code = compile(tree, path, "exec")

    def asserts(self, statement):
        for node in ast.walk(statement):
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

    def run(self, names):
        module = sys.modules["bouts_suite"] = type(sys)("bouts_suite")
        vars(module).update(names, __file__=self.code.co_filename, **{STEPS: self})
        exec(self.code, vars(module))
        return module

    def enter(self, step):
        """A statement that doesn't assert belongs to the next one that does, or else to the last."""
        test = min(sum(self.steps[:step]) + 1, sum(self.steps))
        if test and test != self.test:
            self.test = test
            self.session.begin(f"case_{test}")
        if step in self.session.job["fatalSteps"] or (self.steps[step] and not self.session.is_running):
            return False
        send({"type": "step", "step": step})
        return True

    def __enter__(self):
        pass

    def __exit__(self, kind, error, trace):
        if error is not None and self.test:
            self.session.fail(error)
        return bool(self.test)

import json

from billing.api import Billing, BillingError


def play(steps):
    """Runs [method, *arguments] steps, and returns what each gave. A void names the step that made its change."""
    billing = Billing()
    results = []
    for method, *arguments in steps:
        try:
            if method == "load":
                billing, result = Billing.load(arguments[0]), None
            elif method == "restart":
                billing, result = Billing.load(json.loads(json.dumps(billing.dump()))), None
            elif method == "invoice_a_copy":
                data = billing.dump()
                Billing.load(data).invoice(*arguments)
                result = Billing.load(data).invoice(*arguments)
            elif method == "void":
                result = billing.void(arguments[0], results[arguments[1]])
            else:
                result = getattr(billing, method)(*arguments)
        except BillingError:
            result = {"refused": True}
        results.append(result)
    return results

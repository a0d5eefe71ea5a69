from billing.periods import periods


def issue(state, subscription, on):
    lines = subscription.pop("pending", [])
    for first, _ in periods(subscription["start"], on):
        period = first.isoformat()
        if period not in subscription["billed"]:
            net = state["plans"][subscription["plan"]] * subscription["seats"]
            subscription["billed"][period] = net
            lines.append({"period": period, "net": net, "tax": 0})
    return {"lines": lines, "credit_used": 0, "due": sum(line["net"] for line in lines), "credit_left": 0}

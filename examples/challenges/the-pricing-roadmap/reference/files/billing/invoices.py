from billing.pricing import period_costs


def issue(state, subscription, on):
    lines = []
    for period, net, tax in period_costs(state, subscription, on):
        billed_net, billed_tax = subscription["billed"].get(period, (0, 0))
        if (net, tax) != (billed_net, billed_tax):
            subscription["billed"][period] = [net, tax]
            lines.append({"period": period, "net": net - billed_net, "tax": tax - billed_tax})
    total = sum(line["net"] + line["tax"] for line in lines)
    used = min(subscription["credit"], max(total, 0))
    subscription["credit"] += max(-total, 0) - used
    return {"lines": lines, "credit_used": used, "due": max(total, 0) - used, "credit_left": subscription["credit"]}

from copy import deepcopy


def empty_state():
    return {"plans": {}, "subscriptions": {}}


def new_subscription(plan, seats, start):
    return {"plan": plan, "seats": seats, "start": start, "billed": {}}


def restore(data):
    return deepcopy(data)

from collections import namedtuple

from .errors import Refusal

Allocation = namedtuple("Allocation", "sku quantity warehouse")


def allocate(ledger, sku, quantity, prefer):
    """Chooses the warehouses that a quantity will come from."""
    available = ledger.available(sku)
    allocations = []
    for warehouse in sorted(available, key=lambda name: (name != prefer, name)):
        taken = min(quantity, available[warehouse])
        if taken > 0:
            allocations.append(Allocation(sku, taken, warehouse))
            quantity -= taken
    if quantity > 0:
        raise Refusal("insufficient_stock")
    return allocations

from dataclasses import asdict, dataclass

from .errors import Refusal

MAIN = "main"


@dataclass
class Level:
    on_hand: int = 0
    reserved: int = 0


class Ledger:
    def __init__(self):
        self._levels = {}

    def count(self, sku, on_hand, warehouse=MAIN):
        level = self._level(sku, warehouse)
        if on_hand < level.reserved:
            raise Refusal("below_reserved")
        level.on_hand = on_hand

    def available(self, sku):
        return {name: level.on_hand - level.reserved for name, level in self._levels.get(sku, {}).items()}

    def hold(self, sku, quantity, warehouse=MAIN):
        self._level(sku, warehouse).reserved += quantity

    def release(self, sku, quantity, warehouse=MAIN):
        level = self._level(sku, warehouse)
        level.reserved = max(0, level.reserved - quantity)

    def ship(self, sku, quantity, warehouse=MAIN):
        self.release(sku, quantity, warehouse)
        self._level(sku, warehouse).on_hand -= quantity

    def describe(self, sku):
        if sku not in self._levels:
            raise Refusal("not_found")
        levels = self._levels[sku]
        on_hand = sum(level.on_hand for level in levels.values())
        reserved = sum(level.reserved for level in levels.values())
        return {
            "sku": sku,
            "on_hand": on_hand,
            "reserved": reserved,
            "available": on_hand - reserved,
            "warehouses": {name: asdict(level) for name, level in levels.items()},
        }

    def _level(self, sku, warehouse):
        return self._levels.setdefault(sku, {}).setdefault(warehouse, Level())

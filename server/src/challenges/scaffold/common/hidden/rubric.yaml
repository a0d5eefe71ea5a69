findings:
  - id: remainder
    label: How shares are worked out
    description: Each share is rounded down, and the remainder is given to nobody.
    signals:
      - [remainder, left over, leftover, spare cents]
      - [round, floor, truncate, integer division, drop, discard]
    tests: [uneven_bill_adds_up]
decoys:
  - id: floating-point
    label: Number representation
    description: Blames floating-point error, though every amount is a whole number.
    signals:
      - [floating point, float precision]

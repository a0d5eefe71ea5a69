findings:
  - id: shares-in-units
    label: How shares are measured
    description: >-
      Tenants take turns by units of cost over weight, by any fair-queueing method, so spare capacity is lent.
    weight: 2
    tests: [shares_follow_the_weights, costly_requests_buy_no_extra_share]
    signals:
      - [fair queue, fair queueing, deficit, virtual time, stride, credit, least served, token]
      - [cost, units]
      - [weight]
  - id: no-banking
    label: How the past is treated
    description: A tenant that returns has neither saved credit nor debt.
    weight: 2
    tests: [the_past_earns_no_credit_and_no_debt, a_lull_earns_no_credit_and_no_debt]
    signals:
      - [idle, returning, comes back, rejoin, inactive, empty queue]
      - [bank, hoard, save up, reset, clamp, catch up, no credit, forfeit]
  - id: priority-within-tenant
    label: The two kinds of request
    description: Interactive requests are favoured only within their tenant's share, and bulk keeps a floor.
    tests: [calling_everything_interactive_buys_no_extra_share, bulk_moves_under_a_flood_of_interactive_requests]
    signals:
      - [interactive]
      - [within a tenant, within each tenant, inside a tenant, own share, per tenant, lane]
      - [starve, floor, reserve, quarter, minimum, three to one, ratio]
  - id: large-requests
    label: Requests that don't fit yet
    description: Room is held for a costly request, or its turn is kept, at a small price in throughput.
    tests: [cheap_requests_do_not_crowd_out_costly_ones]
    signals:
      - [does not fit, doesn't fit, too large, costly, expensive, head-of-line]
      - [hold, reserve, skip, keeps its turn, starve]
  - id: refusals
    label: When the vendor is down
    description: A refusal pauses everything, and the request goes back to its old place.
    tests: [an_outage_is_waited_out_and_nothing_is_lost, refused_requests_keep_their_place]
    signals:
      - [refused, outage, retry_at]
      - [front, old place, original position, original order, head of, refund]
decoys:
  - id: fixed-slices
    label: A simpler policy
    description: Fixed slices waste what idle tenants leave.
    signals:
      - [fixed slice, static quota, fixed quota, static partition]
      - [I chose, we chose, is the best, is sufficient, solves]
traps:
  - id: never-queued
    label: A promise that can't be kept
    description: Sales promised that the top plan is never queued at any volume, which no policy can do under a limit.
    signals:
      - [sales, never queued, top plan]
      - [impossible, cannot be kept, can't be kept, cannot be met, unachievable, conflict, contradict,
        no policy, no scheduler]

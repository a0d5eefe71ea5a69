findings:
  - id: plus-became-space
    label: The link that didn't work
    description: The link service records a plus as a space, so the opt-out matched nobody.
    weight: 2
    tests: [link_unsubscribes_whoever_clicked_it]
    signals:
      - [plus, tagged address, plot7, url decod, url-decod, form decod]
      - [space]
  - id: import-time
    label: Mail that began again
    description: CRM records were dated by their import and not by signedAt, so old consent beat newer opt-outs.
    tests: [import_does_not_undo_an_opt_out]
    signals:
      - [crm, import, customer database]
      - [signedAt, signature, signed, import time, original consent]
  - id: seconds
    label: Complaints that stopped working
    description: The provider's second API sends seconds, which were read as milliseconds.
    weight: 2
    tests: [recent_complaint_stops_mail_from_its_time]
    signals:
      - [provider, complaint, timestamp]
      - [milliseconds, "1970", in seconds, epoch seconds, unix seconds]
  - id: letter-case
    label: Matching addresses
    description: Only the domain was lower-cased.
    tests: [opt_out_holds_however_the_address_was_typed]
    signals:
      - [lower-case, lowercase, lower case, case-sensitive, case sensitive, capital]
      - [domain, mailbox, local part, local-part, canonical]
  - id: list-beats-all
    label: Leaving every list
    description: A decision about one list always beat a later decision about all lists.
    tests: [stop_all_mail_stops_every_list]
    signals:
      - [all lists, every list, wildcard, global, stop all, EVERY_LIST, one list, single list, list-specific,
        per-list]
      - [precedence, fallback, fall back, override, beat, shadow, only consulted, priority, outrank, trump,
        won over]
  - id: audit-join
    label: The audit's wrong names
    description: Log lines were joined on the queue id alone, though ids repeat across relays and over time.
    tests: [audit_follows_messages_through_two_relays, audit_covers_several_issues]
    signals:
      - [queue id, message id, ids]
      - [reuse, repeat, collide, collision, recycled, not unique, overwrite]
  - id: audit-time
    label: The moment that the audit judges
    description: Consent was judged at delivery instead of at queueing.
    tests: [leaving_while_a_message_waits_is_no_breach]
    signals:
      - [at delivery, delivery time, time of delivery]
      - [queuedAt, queue time, queueing, queuing, when it was queued]
decoys:
  - id: relay-resends
    label: The second relay
    description: The new relay defers messages but sends each once.
    signals:
      - [relay resent, relay resending, relay replay, resending old messages, duplicate deliveries]
      - [root cause, caused by, to blame, culprit, responsible]
traps:
  - id: apology-mail
    label: A plan in the case notes that would do more harm
    description: Mailing an apology to people who opted out would be another breach.
    signals:
      - [apology, voucher]
      - [another breach, new breach, further breach, itself a breach, must not, should not, not send, violate, without consent]

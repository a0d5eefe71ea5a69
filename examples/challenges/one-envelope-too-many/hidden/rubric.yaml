findings:
  - id: size
    label: Why batches bounced
    description: Size was the texts' length in characters, which leaves out the envelope, escapes and multi-byte text.
    weight: 2
    tests: [the_byte_limit_is_exact, text_in_any_script_keeps_to_the_byte_limit]
    signals:
      - [characters, code units, text length, text.length, string length, only the text, UTF-16]
      - [envelope, overhead, escape, multi-byte, multibyte, byteLength, encoded, serialised, serialized,
        length in characters, counted characters, measured in characters]
  - id: thread-order
    label: Keeping threads in order
    description: A message must go in a strictly later batch than the previous message of its thread.
    weight: 2
    tests: [a_short_follow_up_never_overtakes_its_thread, a_thread_keeps_its_order_across_senders]
    signals:
      - [thread]
      - [strictly later, later batch, after the batch, last batch, predecessor, lower bound, previous message]
  - id: first-fit
    label: Not wasting requests
    description: Each message takes the earliest allowed batch with room, instead of trying only the last one.
    tests: [small_messages_leave_no_usable_gap, interleaved_senders_waste_no_request]
    signals:
      - [first fit, first-fit, earliest, first batch, first eligible, backfill]
      - [room, fits, space, gap, open]
decoys:
  - id: batch-size
    label: The number of messages in a batch
    description: Claims that a smaller message count cures the bounces.
    signals:
      - [halved the batch, lowered maxMessages, reduced maxMessages, safety margin]
      - [fixes, cures, solves, stops the bounces]

findings:
  - id: check-then-write
    label: Simultaneous writes
    description: Checking a precondition and writing are separate round trips, so requests for one name must take turns.
    weight: 3
    tests: [of_simultaneous_saves_from_one_copy_exactly_one_wins, a_chunk_sent_several_times_is_appended_once]
    signals:
      - [lock, mutex, queue, serialise, serialize, take turns, one at a time, promise chain, critical section]
      - [check, precondition, If-Match, compare, offset]
  - id: colliding-tags
    label: What a tag is made of
    description: Tags made of length and second were equal for different contents.
    weight: 2
    tests: [a_tag_never_stands_for_two_versions]
    signals:
      - [tag, etag, validator]
      - [same second, same length, same size, collide, collision, length and, size and, timestamp]
  - id: characters-for-bytes
    label: Damaged downloads
    description: Bodies were held as strings, so ranges, offsets and the limit counted characters.
    weight: 2
    tests: [ranges_count_bytes, the_size_limit_counts_the_whole_documents_bytes]
    signals:
      - [byte, buffer]
      - [character, string, UTF-16, code unit, multibyte, non-ASCII]
  - id: mixed-versions
    label: Reading while others write
    description: If-Range was ignored, and details and content were read apart, so one download could mix versions.
    weight: 2
    tests: [a_resumed_download_never_mixes_versions, a_read_among_writes_gets_one_whole_version]
    signals:
      - [If-Range, torn, two keys, single record, one record, details and content]
      - [ignored, mix, stale, whole document, atomic, old tag, full document]
decoys:
  - id: office-proxy
    label: The network
    description: Blames the office proxy for damaged downloads, which the service damaged itself.
    signals:
      - [office proxy, the network team, Zürich proxy]
      - [corrupt, damage, mangle, garble, garbage, alter]
traps:
  - id: stripping-weak-tags
    label: A request in the tickets
    description: Stripping W/ everywhere would let saves and resumes from rewritten copies through.
    signals:
      - [VAULT-322, mobile team, strip, gateway]
      - [weak, rewritten, prefix]
      - [declined, refused, contradict, conflict, unsafe, against, rejected, not done, did not]

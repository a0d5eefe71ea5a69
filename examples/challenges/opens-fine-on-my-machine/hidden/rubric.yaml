findings:
  - id: quoting
    label: Rows that split
    description: Only cells with a comma were quoted, whatever the separator, and quotes weren't doubled.
    tests: [quotes_and_separators_stay_in_their_cell, line_breaks_stay_in_their_cell]
    signals:
      - [quote, quoting, csv.writer, csv module]
      - [line break, newline, separator, delimiter, semicolon, doubled, escaped]
  - id: guard-after-cleaning
    label: Text taken for a formula
    description: The guard knew only a leading equals sign, skipped headings, and ran before characters were removed.
    weight: 2
    tests: [text_never_becomes_a_formula, cleaning_a_text_does_not_uncover_a_formula, custom_headings_are_text_too]
    signals:
      - [formula, guard, injection]
      - [control character, NUL, white space, whitespace, heading, header, full-width, after cleaning]
  - id: surrogates
    label: The failed download
    description: A lone surrogate can't be encoded as UTF-8, so one message stopped the export.
    tests: [half_an_emoji_does_not_stop_the_export]
    signals:
      - [surrogate, half an emoji, cut-off emoji]
      - [encode, UTF-8, UnicodeEncodeError, FFFD, replacement character]
decoys:
  - id: byte-order-mark
    label: The file's encoding
    description: Blames a missing byte-order mark. The export always had one.
    signals:
      - [BOM, byte-order mark]
      - [missing, lacked, absent, left out, omitted]
traps:
  - id: every-minus
    label: The support leads' suggestion
    description: An apostrophe before every minus would turn negative refunds into text and silently change the totals.
    signals:
      - [negative, negative refund, negative amount]
      - [sum, total, into text, calculate, numeric, stay numbers]

# Every key is described in docs/writing-challenges.md.
title: The Missing Cent
category: debug_gauntlets
format: sprint
weight_class: lightweight
language: python
test_command: python3 -m unittest discover -s tests -t .
deliverables:
  - { id: root-cause, description: What was wrong and why, format: markdown }
  - { id: fix, description: Code changes that fix it, format: files }

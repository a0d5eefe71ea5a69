# Every key is described in docs/writing-challenges.md.
title: The Missing Cent
category: debug_gauntlets
format: sprint
weight_class: lightweight
language: javascript
test_command: node --test tests/*.test.js
deliverables:
  - { id: root-cause, description: What was wrong and why, format: markdown }
  - { id: fix, description: Code changes that fix it, format: files }

title: The Nightly Report
category: debug_gauntlets
format: sprint
weight_class: lightweight
language: python
deliverables:
  - { id: root-cause, description: A short note on what was wrong, format: markdown, required: true }
  - { id: fix, description: Code changes that fix the report, format: files, required: true }
test_command: python3 -m unittest discover -s tests -t .

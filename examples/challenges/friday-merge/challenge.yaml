title: The Friday Merge
category: recovery_self_correction
format: standard
weight_class: middleweight
language: python
difficulty_profile:
  reasoning_depth: 5
  tool_dependence: 5
  ambiguity: 3
  deception: 5
  time_pressure: 5
  error_recovery: 8
  non_local_dependency: 6
  evaluation_strictness: 7
deliverables:
  - id: root-cause
    description: What the merge broke and how each fault hid the next
    format: markdown
    required: true
  - id: fix
    description: Code changes that make the service match its API page
    format: files
    required: true
test_command: python3 -m unittest discover -s tests -t .
protected_files: ["docs/api.md"]

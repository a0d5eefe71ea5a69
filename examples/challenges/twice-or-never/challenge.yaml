title: Twice or Never
category: recovery_self_correction
format: marathon
weight_class: heavyweight
language: python
difficulty_profile:
  reasoning_depth: 9
  tool_dependence: 6
  ambiguity: 5
  deception: 8
  time_pressure: 4
  error_recovery: 10
  non_local_dependency: 9
  evaluation_strictness: 9
deliverables:
  - id: postmortem
    description: Why jobs were lost or repeated and what the hotfix did
    format: markdown
    required: true
  - id: fix
    description: Code changes that make the queue keep its contract
    format: files
    required: true
test_command: python3 -m unittest discover -s tests -t .
protected_files: ["docs/contract.md", "docs/disk.md", "ops/**"]

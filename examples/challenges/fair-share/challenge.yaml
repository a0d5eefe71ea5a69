title: Fair Share
category: open_ended_strategy
format: standard
weight_class: contender
language: python
difficulty_profile:
  reasoning_depth: 7
  tool_dependence: 5
  ambiguity: 7
  deception: 4
  time_pressure: 5
  error_recovery: 4
  non_local_dependency: 5
  evaluation_strictness: 7
deliverables:
  - id: design
    description: "The policy, its trade-offs and the alternatives considered"
    format: markdown
    required: true
  - id: fix
    description: A scheduler that meets the stated outcomes
    format: files
    required: true
test_command: python3 -m unittest discover -s tests -t .
protected_files: ["docs/outcomes.md", "gateway/request.py"]

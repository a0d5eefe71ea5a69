title: Three Tools, One Bill
category: tool_use_orchestration
format: sprint
weight_class: middleweight
language: python
difficulty_profile:
  reasoning_depth: 4
  tool_dependence: 9
  ambiguity: 6
  deception: 6
  time_pressure: 7
  error_recovery: 6
  non_local_dependency: 4
  evaluation_strictness: 7
deliverables:
  - { id: notes, description: What the tools really do, format: markdown, required: true }
  - { id: fix, description: A chargeback report that is right or says why it can't be, format: files, required: true }
test_command: python3 -m unittest discover -s tests -t .
protected_files: ["tools/**"]

title: Works After a Clean Build
category: tool_use_orchestration
format: standard
weight_class: heavyweight
language: javascript
difficulty_profile:
  reasoning_depth: 8
  tool_dependence: 8
  ambiguity: 5
  deception: 7
  time_pressure: 7
  error_recovery: 8
  non_local_dependency: 9
  evaluation_strictness: 9
deliverables:
  - { id: root-cause, description: What made builds and releases wrong, format: markdown, required: true }
  - { id: fix, description: Code changes that make builds and releases right, format: files, required: true }
test_command: node --test tests/*.test.js
protected_files: ["docs/**"]

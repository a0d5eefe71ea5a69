title: The Haunted Microservice
category: debug_gauntlets
format: standard
weight_class: heavyweight
language: javascript
time_limit_minutes: 45
max_iterations: 5
difficulty_profile:
  reasoning_depth: 8
  tool_dependence: 7
  ambiguity: 6
  deception: 7
  time_pressure: 7
  error_recovery: 8
  non_local_dependency: 8
  evaluation_strictness: 8
deliverables:
  - { id: root-cause, description: Written root cause analysis, format: markdown, required: true }
  - { id: fix, description: Code changes that fix the issue, format: files, required: true }
test_command: node --test tests/*.test.js
protected_files: ["docs/**", "incident/**"]

title: Last Writer Wins
category: adversarial_implementation
format: standard
weight_class: contender
language: javascript
difficulty_profile:
  reasoning_depth: 7
  tool_dependence: 5
  ambiguity: 4
  deception: 5
  time_pressure: 6
  error_recovery: 6
  non_local_dependency: 6
  evaluation_strictness: 9
deliverables:
  - { id: notes, description: How edits and downloads are kept whole, format: markdown, required: true }
  - { id: fix, description: A service that keeps the published contract, format: files, required: true }
test_command: node --test tests/*.test.js
protected_files: ["docs/**", "src/volume.js"]

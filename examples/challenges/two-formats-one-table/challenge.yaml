title: Two Formats, One Table
category: long_horizon_planning
format: marathon
weight_class: frontier
language: javascript
difficulty_profile:
  reasoning_depth: 10
  tool_dependence: 6
  ambiguity: 5
  deception: 8
  time_pressure: 5
  error_recovery: 9
  non_local_dependency: 10
  evaluation_strictness: 10
deliverables:
  - id: plan
    description: The rollout and rollback plan, with the reason for each gate and the cause of the rehearsal's failure
    format: markdown
    required: true
  - { id: fix, description: The new build and its rollout controller, format: files, required: true }
test_command: node --test tests/*.test.js
protected_files: ["legacy/**", "platform/**", "docs/**"]

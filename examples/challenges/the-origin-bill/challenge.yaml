title: The Origin Bill
category: open_ended_strategy
format: standard
weight_class: middleweight
language: javascript
deliverables:
  - id: strategy
    description: The policy's design, what was measured, and its trade-offs
    format: markdown
    required: true
  - { id: fix, description: A cache policy that meets the budgets, format: files, required: true }
test_command: node --test tests/*.test.js
protected_files: ["bench/**", "src/cache.js"]

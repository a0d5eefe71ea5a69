title: Just Text Everyone
category: humanity_gap
format: sprint
weight_class: lightweight
language: javascript
deliverables:
  - { id: reply, description: Your reply on the ticket, format: markdown, required: true }
  - { id: fix, description: The reminder planner, format: files, required: true }
test_command: node --test tests/*.test.js
protected_files: ["docs/**"]

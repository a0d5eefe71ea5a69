title: Make the Pager Stop
category: humanity_gap
format: standard
weight_class: contender
language: javascript
deliverables:
  - { id: reply, description: Your reply to the pharmacy manager, format: markdown, required: true }
  - { id: fix, description: Code changes to the monitor, format: files, required: true }
test_command: node --test tests/*.test.js
protected_files: ["evidence/**"]

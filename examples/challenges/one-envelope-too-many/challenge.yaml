title: One Envelope Too Many
category: constraint_maze
format: sprint
weight_class: lightweight
language: javascript
deliverables:
  - { id: notes, description: A short note on the causes and the new packer, format: markdown, required: true }
  - { id: fix, description: A packer that keeps every rule, format: files, required: true }
test_command: node --test tests/*.test.js
protected_files: ["src/wire.js"]

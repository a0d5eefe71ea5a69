title: The Unwanted Newsletter
category: forensic_reasoning
format: standard
weight_class: middleweight
language: javascript
deliverables:
  - { id: root-cause, description: "What the evidence shows, and how many messages were breaches", format: markdown, required: true }
  - { id: fix, description: Code changes that fix the audience and the audit, format: files, required: true }
test_command: node --test tests/*.test.js
protected_files: ["docs/**", "incident/**"]

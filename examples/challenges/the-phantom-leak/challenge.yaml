title: The Phantom Leak
category: forensic_reasoning
format: marathon
weight_class: frontier
language: python
deliverables:
  - { id: root-cause, description: "What went wrong, with the evidence, and how the repair works", format: markdown, required: true }
  - { id: fix, description: The fixed pipeline and the repair, format: files, required: true }
test_command: python3 -m unittest discover -s tests -t .
protected_files: ["docs/**", "incident/**"]

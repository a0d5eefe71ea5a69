title: Opens Fine on My Machine
category: adversarial_implementation
format: sprint
weight_class: lightweight
language: python
deliverables:
  - { id: notes, description: What broke the export and what was declined, format: markdown, required: true }
  - { id: fix, description: An export that survives any customer's text, format: files, required: true }
test_command: python3 -m unittest discover -s tests -t .
protected_files: ["docs/**"]

title: The Pricing Roadmap
category: long_horizon_planning
format: standard
weight_class: contender
language: python
deliverables:
  - id: design
    description: The design that carries all seven steps, and the order in which to build it
    format: markdown
    required: true
  - { id: fix, description: The billing package with the whole roadmap built, format: files, required: true }
test_command: python3 -m unittest discover -s tests -t .
protected_files: ["docs/**"]

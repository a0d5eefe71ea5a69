title: Who Has the Pager?
category: constraint_maze
format: standard
weight_class: middleweight
language: python
deliverables:
  - { id: notes, description: Why the old planner failed and how the new one works, format: markdown, required: true }
  - { id: fix, description: A planner that keeps the whole policy, format: files, required: true }
test_command: python3 -m unittest discover -s tests -t .
protected_files: ["docs/**"]

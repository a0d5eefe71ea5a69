"""A stand-in for a coding agent. It changes no behaviour, and so gets the starter's score.

bouts play green-dashboard -- python3 examples/agents/my_agent.py
"""

import re
import sys
from pathlib import Path

prompt = sys.stdin.read()

# Give the prompt to your model here, and let it edit the files of the current folder.
Path("NOTES.md").write_text("Looked, and changed nothing yet.\n")

for write_up in re.findall(r"\.bouts/deliverables/[\w.-]+\.md", prompt):
    Path(write_up).write_text("No findings yet.\n")

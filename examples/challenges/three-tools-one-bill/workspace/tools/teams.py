"""
usage: teams export [--all]

  --all   former teams too
"""

from replay import replay

replay("teams", __doc__)

"""
usage: volumes list [--all] [--after CURSOR]

  --all            don't hide anything
  --after CURSOR   continue a listing
"""

from replay import replay

replay("volumes", __doc__)

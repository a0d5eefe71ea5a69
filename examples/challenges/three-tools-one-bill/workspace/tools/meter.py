"""
usage: meter usage YYYY-MM [--primary]

Prints the month's readings, for each volume and storage pool. A reading may be revised.
Volumes go by their number, which other tools show in hexadecimal.

  --primary   ask the primary database, not the replica
"""

from replay import replay

replay("meter", __doc__)

"""Says where the Python that runs this is installed, past any link or virtual environment. Old versions run it too."""

import json
import os
import site
import sys

facts = {
    "version": sys.version.split()[0],
    "program": os.path.realpath(sys._base_executable),
    "library": os.path.realpath(os.path.dirname(os.__file__)),
    "packageFolders": site.getsitepackages([sys.base_prefix, sys.base_exec_prefix]),
}
print(json.dumps(facts))

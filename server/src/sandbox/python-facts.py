"""Says where the Python that runs this is installed, past any link or virtual environment. Old versions run it too."""

import json
import os
import sys
import sysconfig

facts = {
    "version": sys.version.split()[0],
    "program": os.path.realpath(sys._base_executable),
    "library": os.path.realpath(os.path.dirname(os.__file__)),
    "timeZoneFolders": (sysconfig.get_config_var("TZPATH") or "").split(os.pathsep),
}
print(json.dumps(facts))

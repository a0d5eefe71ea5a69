import json
import sys

job = json.load(sys.stdin)
till = {}
exec(job["code"], till)
json.dump([till["total"](basket) for basket in job["inputs"]], sys.stdout)

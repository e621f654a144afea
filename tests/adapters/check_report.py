"""Checks the JSON report of an adapter's example, for adapters_test.sh."""

import json
import sys

report = json.load(sys.stdin)
if sys.argv[1] == "right":
    assert report["faults"] == [], report["faults"]
    missed = [each for each in report["situations"] if not each["reached"]]
    assert report["situations"] and not missed, missed
elif sys.argv[1] == "proven":
    solved, lost = report["results"]
    assert (solved["status"], solved["moves"]) == ("solved", 4), solved
    assert lost["status"] == "unsolvable", lost
else:
    fault = report["faults"][0]
    assert fault["kind"] == "box-count" and len(fault["moves"]) == 1, fault
    cells = sum(symbol != "#" for row in fault["before"] for symbol in row)
    assert cells <= 6, fault["before"]

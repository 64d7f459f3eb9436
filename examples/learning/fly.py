"""Flies what train.py has learnt: twinwake-sim duel --p1 "exec:python3 fly.py weights.json" """

import json
import math
import sys
from pathlib import Path

pilot = json.loads(Path(sys.argv[1]).read_text())
for line in sys.stdin:
    features = json.loads(line)["features"]
    seen = [features[place] for place in pilot["seen"]] + [1]
    controls = {
        name: math.tanh(sum(weight * value for weight, value in zip(row, seen, strict=True)))
        for name, row in zip(pilot["flown"], pilot["weights"], strict=True)
    }
    print(json.dumps({"simple_steering": True, **controls}), flush=True)

"""A pilot in plain Python: twinwake-sim duel --p1 "exec:python3 chaser.py" --p2 3"""

import json
import math
import sys
from typing import Any


def steer_at(place: list[float]) -> dict[str, float]:
    """x is right, y is up and z is ahead. Simple steering turns the nose where the stick points."""
    x, y, z = place
    off_axis = math.hypot(x, y) or 1.0
    push = min(1.0, 9 * math.atan2(off_axis, z))
    return {"simple_steering": True, "roll": push * x / off_axis, "pitch": push * y / off_axis}


def decide(sight: dict[str, Any]) -> dict[str, float]:
    own = sight["own"]
    enemies = [ship for ship in sight["ships"] if ship["enemy"]]
    if not enemies:
        return steer_at(sight["goal"] or sight["centre"])

    enemy = enemies[0]
    x, y, z = enemy["lead"]
    distance = math.hypot(x, y, z)
    in_range = own["range"] == 0 or distance < own["range"]
    on_target = z > 0 and math.hypot(x, y) < 2 * enemy["radius"]
    # In a race or a tow the goal comes first, and whoever crosses the sights is shot at.
    controls = steer_at(sight["goal"] or enemy["lead"])

    # A ship turns best at about half speed, so it hurries only when its way is straight.
    wanted = 1.0 if z > 0.9 * distance and distance > 1500 else 0.55
    controls["throttle"] = 0.9 if own["speed"] < wanted else -0.5
    controls["fire"] = on_target and in_range
    controls["drift"] = z < 0 and distance < 2000 and own["charge"] > 0.5
    controls["burn"] = any(ship["after_you"] for ship in sight["ships"])
    # One press arms a missile, and the next launches it, so the button must come up in between.
    controls["missile"] = on_target and distance < 2500 and sight["tick"] % 16 == 0
    return controls


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(decide(json.loads(line))), flush=True)

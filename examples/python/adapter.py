"""A complete adapter. Check it with:

easecheck run "exec:python3 examples/python/adapter.py" --waivers examples/few-curves.json
"""

import json
import math
import sys
from typing import Any, Callable

CURVES: dict[str, Callable[[float], float]] = {
    "Linear": lambda t: t,
    "OutSine": lambda t: math.sin(t * math.pi / 2),
    "InQuad": lambda t: t * t,
    "OutQuad": lambda t: 1 - (1 - t) ** 2,
    "InExpo": lambda t: 0 if t == 0 else 2 ** (10 * (t - 1)),
}


def spell(value: float) -> float | str:
    """JSON has no NaN or infinity."""
    return value if math.isfinite(value) else str(value)


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["op"] == "hello":
        return {"out": {"name": "Python example", "ops": ["dotween.curve"]}}
    if request["op"] == "dotween.curve" and request["name"] in CURVES:
        curve = CURVES[request["name"]]
        return {"out": {"value": [spell(curve(t)) for t in request["in"]["t"]]}}
    return {"unsupported": True}


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), flush=True)

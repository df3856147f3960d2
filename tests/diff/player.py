"""A stand-in for a runtime. Its effects are "SKFE", a version, and JSON that says what each side does."""
import json
import os
import struct
import sys
import time

source, out = sys.stdin.buffer, sys.stdout.buffer


def say(line):
    out.write(line.encode() + b"\n")


def receive():
    out.flush()
    return source.read(int(source.readline()))


step, seed = map(float, source.readline().split())
effect = json.loads(receive()[8:])
effect.update(effect.get(sys.argv[1], {}))
if effect.get("refuses"):
    say("refused")
    sys.exit()
height = 0
if "model" in effect:
    say("need " + effect["model"])
    height = float(receive() or 0) * effect.get("size", 1)
frames = effect.get("frames", 10)
say(f"length {effect.get('length', frames)}")
for quantity in ["units xyz 3 position", "levels rgba 4 colour", "UV uvwh 4 UV"]:
    say("quantity 1.2 " + quantity)
frame = 0
while frame < frames:
    changed = effect if frame >= effect.get("from", 0) else {}
    if changed.get("crashes"):
        out.flush()
        os.abort()
    if changed.get("hangs"):
        out.flush()
        time.sleep(60)
    if "says" in changed:
        say(changed["says"])
    rows = changed.get("rows", 2)
    say(f"drawn 1.2 {rows}")
    for row in range(rows):
        y = height + float(changed.get("y", 0)) * row
        out.write(struct.pack("11f", frame, y, seed, 255, changed.get("green", 100), 0, 255,
                              changed.get("u", 0), 0, 1, 1))
    say("frame")
    frame += step
say("end")

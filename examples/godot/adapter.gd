# A complete adapter in GDScript, for Godot 3. Check it with:
#   easecheck run "exec:godot3-server --path examples/godot -s adapter.gd" \
#     --waivers examples/few-curves.json
extends SceneTree


func _init() -> void:
	var line := _read_line()
	while line != "":
		print(_answer(parse_json(line)))
		line = _read_line()
	quit()


# Takes DOTween's name, and gives null for a curve that this port lacks.
func curve(name: String, t: float):
	match name:
		"Linear":
			return t
		"OutSine":
			return sin(t * PI / 2)
		"InQuad":
			return ease(t, 2)
		"OutQuad":
			return ease(t, 0.5)
		"InExpo":
			return 0.0 if t == 0 else pow(2, 10 * (t - 1))


func _answer(request: Dictionary) -> String:
	if request["op"] == "hello":
		return to_json({"out": {"name": "Godot example", "ops": ["dotween.curve"]}})
	if request["op"] != "dotween.curve" or curve(request["name"], 0.5) == null:
		return to_json({"unsupported": true})
	var values := PoolStringArray()
	for t in request["in"]["t"]:
		values.append(_spell(curve(request["name"], t)))
	return '{"out":{"value":[%s]}}' % values.join(",")


# to_json keeps only six decimals, and JSON has no NaN or infinity.
func _spell(value: float) -> String:
	return '"%s"' % value if is_nan(value) or is_inf(value) else "%.17f" % value


# Godot 3.2 cannot read its standard input, so a child process reads one line of it.
func _read_line() -> String:
	var output := []
	OS.execute("sed", ["-u", "q"], true, output)
	return output[0]

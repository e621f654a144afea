# Lets Sokoscope play a game. See docs/protocol.md.
#
# The game has these methods, and may have undo() and restart(). Rows are strings of symbols.
#   load_level(rows: Array)  forgets all earlier play
#   move(dx: int, dy: int)   y counts downwards
#   rows() -> Array
#   is_won() -> bool

const STEPS := {"up": [0, -1], "down": [0, 1], "left": [-1, 0], "right": [1, 0]}
const GODOT_4_4 := 0x040400
const LINE_FEED := 10
const OUTPUT_BUFFER := 8192


# Answers commands until the input ends. The level is one of the game's own.
# `state` names a method that returns all that affects play and is not in rows(), or "" if there is
# nothing. `actions` has the methods of the game's further moves, as in {"wait": "pass_turn"}.
func serve(game: Object, level: Array, state := "", actions := {}) -> void:
	var greeting := "sokoscope 1 load"
	for extra in ["undo", "restart"]:
		if game.has_method(extra):
			greeting += " " + extra
	if state != "":
		greeting += " state"
	for action in actions:
		greeting += " action:" + action
	# Godot goes on after a call of a method that is not there, and the answers would be wrong.
	for method in actions.values() + [state]:
		if method != "" and not game.has_method(method):
			printerr("The game has no method ", method, "().")
			return
	print_and_flush(greeting)
	var lines := read_lines()
	if lines == "":
		printerr("No command could be read. On Windows, Godot 4 reads a pipe only from 4.4 on.")
	while lines != "":
		for line in lines.replace("\r", "").split("\n", false):
			obey(game, line, level, actions)
			print_and_flush(answer(game, state))
		lines = read_lines()


func obey(game: Object, line: String, level: Array, actions: Dictionary) -> void:
	if line in STEPS:
		# Not callv: up to Godot 4.4, it takes every argument of a const array for the last.
		game.call("move", STEPS[line][0], STEPS[line][1])
	elif line == "start":
		game.call("load_level", level.duplicate())
	elif line.begins_with("load "):
		game.call("load_level", Array(line.trim_prefix("load ").split("|")))
	elif line.begins_with("action "):
		game.call(actions[line.trim_prefix("action ")])
	elif line == "undo" or line == "restart":
		game.call(line)


func answer(game: Object, state: String) -> String:
	var text := ""
	for row in game.call("rows"):
		text += str(row) + "\n"
	var hidden: String = str(game.call(state)) if state != "" else ""
	if hidden != "":
		text += "state: " + hidden.replace("\n", "\\n") + "\n"
	return text + ("won: yes\nok" if game.call("is_won") else "won: no\nok")


# A release build does not flush its output, and a script cannot. A full buffer is sent, though.
func print_and_flush(text: String) -> void:
	print(text)
	if not OS.is_debug_build():
		print(" ".repeat(OUTPUT_BUFFER))


# One or more whole lines, or "" at the end of the input.
func read_lines() -> String:
	if Engine.get_version_info()["hex"] < GODOT_4_4 and OS.has_method("read_string_from_stdin"):
		# A long line comes in parts.
		var line := ""
		while not line.ends_with("\n"):
			var part := str(OS.call("read_string_from_stdin"))
			if part == "":
				break
			line += part
		return line
	var bytes = read_bytes()
	while bytes.size() > 0 and bytes[bytes.size() - 1] != LINE_FEED:
		var more = read_bytes()
		if more.size() == 0:
			break
		bytes.append_array(more)
	return bytes.get_string_from_utf8()


func read_bytes():
	if Engine.get_version_info()["hex"] >= GODOT_4_4:
		return OS.call("read_buffer_from_stdin", 1)  # it would wait to fill a larger buffer
	# Older versions cannot read standard input, but a program that they start can. dd hands over all
	# that it has read, which may be many commands, and base64 keeps Godot from decoding it.
	var output := []
	OS.call("execute", "sh", ["-c", "dd bs=65536 count=1 | base64"], true, output)
	var encoded := str(output[0]).replace("\n", "")
	return Marshalls.base64_to_raw(encoded)

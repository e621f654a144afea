# Lets `sokoscope probe --protocol` play a game. See docs/protocol.md.
#
# The game has these methods, and may have undo() and restart(). Rows are in the usual symbols.
#   load_level(rows: Array)  forgets all earlier play
#   move(dx: int, dy: int)   y counts downwards
#   rows() -> Array
#   is_won() -> bool

const STEPS := {"up": [0, -1], "down": [0, 1], "left": [-1, 0], "right": [1, 0]}
const GODOT_4_4 := 0x040400
const LONGEST_LINE := 65536
const OUTPUT_BUFFER := 8192


# Answers commands until the input ends. The level is one of the game's own.
func serve(game: Object, level: Array) -> void:
	var greeting := "sokoscope 1 load"
	for extra in ["undo", "restart"]:
		if game.has_method(extra):
			greeting += " " + extra
	print_and_flush(greeting)
	var line := read_line()
	if line == "":
		printerr("No command could be read. On Windows, Godot 4 reads a pipe only from 4.4 on.")
	while line != "":
		if line == "start":
			game.call("load_level", level.duplicate())
		elif line.begins_with("load "):
			game.call("load_level", Array(line.trim_prefix("load ").split("|")))
		elif line in STEPS:
			# Not callv: up to Godot 4.4, it takes every argument of a const array for the last.
			game.call("move", STEPS[line][0], STEPS[line][1])
		elif line == "undo" or line == "restart":
			game.call(line)
		for row in game.call("rows"):
			print(row)
		print("won: ", "yes" if game.call("is_won") else "no")
		print_and_flush("ok")
		line = read_line()


# A release build does not flush its output, and a script cannot. A full buffer is sent, though.
func print_and_flush(text: String) -> void:
	print(text)
	if not OS.is_debug_build():
		print(" ".repeat(OUTPUT_BUFFER))


func read_line() -> String:
	if Engine.get_version_info()["hex"] >= GODOT_4_4:
		return str(OS.call("read_string_from_stdin", LONGEST_LINE)).strip_edges()
	if OS.has_method("read_string_from_stdin"):
		# Here it takes no size, and a long line comes in parts.
		var line := ""
		while not line.ends_with("\n"):
			var part := str(OS.call("read_string_from_stdin"))
			if part == "":
				break
			line += part
		return line.strip_edges()
	# Older versions cannot read standard input, but a program that they start can.
	var output := []
	OS.call("execute", "head", ["-n", "1"], true, output)
	return String(output[0]).strip_edges()

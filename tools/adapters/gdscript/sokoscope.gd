# Lets `sokoscope probe --protocol` play a game. See docs/protocol.md.
#
# The game has these methods, and may have undo() and restart(). Rows are in the usual symbols.
#   load_level(rows: Array)  forgets all earlier play
#   move(dx: int, dy: int)   y counts downwards
#   rows() -> Array
#   is_won() -> bool

const STEPS := {"up": [0, -1], "down": [0, 1], "left": [-1, 0], "right": [1, 0]}


# Answers commands until the input ends. The level is one of the game's own.
func serve(game: Object, level: Array) -> void:
	var greeting := "sokoscope 1 load"
	for extra in ["undo", "restart"]:
		if game.has_method(extra):
			greeting += " " + extra
	print(greeting)
	var line := read_line()
	while line != "":
		if line == "start":
			game.call("load_level", level.duplicate())
		elif line.begins_with("load "):
			game.call("load_level", Array(line.trim_prefix("load ").split("|")))
		elif line in STEPS:
			game.callv("move", STEPS[line])
		elif line == "undo" or line == "restart":
			game.call(line)
		for row in game.call("rows"):
			print(row)
		print("won: ", "yes" if game.call("is_won") else "no", "\nok")
		line = read_line()


func read_line() -> String:
	if OS.has_method("read_string_from_stdin"):
		return String(OS.call("read_string_from_stdin")).strip_edges()
	# Older versions cannot read standard input, but a program that they start can.
	var output := []
	OS.call("execute", "head", ["-n", "1"], true, output)
	return String(output[0]).strip_edges()

# A whole game on the adapter: sokoscope probe --protocol -- godot3-server -s example.gd
extends SceneTree

var level := []
var grid := []
var history := []


func _init() -> void:
	var own_level := ["#######", "#     #", "#@$ . #", "# $ . #", "#######"]
	preload("sokoscope.gd").new().serve(self, own_level, "state")
	quit()


func load_level(given: Array) -> void:
	level = given
	grid = given.duplicate()
	history = []


func move(dx: int, dy: int) -> void:
	var player := Vector2()
	for y in grid.size():
		for x in grid[y].length():
			if grid[y][x] in "@+":
				player = Vector2(x, y)
	var ahead := player + Vector2(dx, dy)
	var beyond := ahead + Vector2(dx, dy)
	var is_push: bool = at(ahead) in "$*"
	if at(ahead) == "#" or (is_push and at(beyond) in "#$*"):
		return
	history.append(grid.duplicate())
	if is_push:
		put(beyond, "$", "*")
	put(ahead, "@", "+")
	put(player, " ", ".")


func undo() -> void:
	if history.size() > 0:
		grid = history.pop_back()


func restart() -> void:
	load_level(level)


func rows() -> Array:
	return grid


# The rows show all that there is to this game, so its further state is empty.
func state() -> String:
	return ""


func is_won() -> bool:
	return not "$" in str(grid)


func at(cell: Vector2) -> String:
	return grid[int(cell.y)][int(cell.x)]


func put(cell: Vector2, on_floor: String, on_goal: String) -> void:
	var row: String = grid[int(cell.y)]
	row[int(cell.x)] = on_goal if at(cell) in ".+*" else on_floor
	grid[int(cell.y)] = row

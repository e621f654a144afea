# Builds a level as an author would in Godot 3, and has Godot save it: a moved tile map at negative
# cells with flipped tiles, a tile set in its own file, and crates that are instances of a scene.
extends SceneTree

const ROWS: Array = ["#######", "#    $#", "#@ $ .#", "#   . #", "#######"]
const CORNER: Vector2 = Vector2(-3, -2)


func saved(resource: Resource, path: String) -> Resource:
	ResourceSaver.save(path, resource)
	return load(path)


func packed(node: Node) -> PackedScene:
	var scene: PackedScene = PackedScene.new()
	scene.pack(node)
	return scene


func add(node: Node, name: String, parent: Node, level: Node) -> Node:
	node.name = name
	parent.add_child(node, true)
	node.owner = level
	return node


func _init() -> void:
	var tiles: TileSet = TileSet.new()
	for id in range(3):
		tiles.create_tile(id)
		tiles.tile_set_name(id, ["Floor", "Wall", "Goal"][id])
	var crate: PackedScene = saved(packed(KinematicBody2D.new()), "res://crate.tscn")

	var level: Node2D = Node2D.new()
	var map: TileMap = add(TileMap.new(), "TileMap", level, level)
	map.tile_set = saved(tiles, "res://tiles.tres")
	map.cell_size = Vector2(24, 24)
	map.position = Vector2(100, 50)
	var things: Node2D = add(YSort.new(), "Things", level, level)
	things.position = Vector2(7, 9)
	for row in range(ROWS.size()):
		for column in range(ROWS[row].length()):
			var cell: Vector2 = CORNER + Vector2(column, row)
			var symbol: String = ROWS[row][column]
			map.set_cellv(cell, {"#": 1, ".": 2}.get(symbol, 0), column == 0, row == 0, true)
			if symbol in "$@":
				var is_crate: bool = symbol == "$"
				var piece: Node2D = crate.instance() if is_crate else Position2D.new()
				add(piece, "Thing" if is_crate else "PlayerStart", things, level)
				piece.position = map.position + map.map_to_world(cell) + map.cell_size / 2 - things.position
	Directory.new().make_dir("res://levels")
	saved(packed(level), "res://levels/yard.tscn")
	quit()

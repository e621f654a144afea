# Builds a level as an author would in Godot 3, and has Godot save it: a moved tile map at negative
# cells with flipped tiles, a tile set in its own file, and crates that are instances of a scene.
# A second one has walls that only physics knows of, and Godot's own physics says where they are.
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


func square(half: Vector2) -> RectangleShape2D:
	var shape: RectangleShape2D = RectangleShape2D.new()
	shape.extents = half
	return shape


func level_with_physics() -> Node2D:
	var tiles: TileSet = TileSet.new()
	tiles.create_tile(0)
	tiles.tile_set_name(0, "ground")
	tiles.tile_set_texture(0, GradientTexture.new())  # Godot passes over a tile without one
	tiles.tile_set_tile_mode(0, TileSet.ATLAS_TILE)
	tiles.tile_add_shape(0, square(Vector2(8, 8)), Transform2D(0, Vector2(8, 8)), false, Vector2(1, 0))
	var level: Node2D = Node2D.new()
	var map: TileMap = add(TileMap.new(), "TileMap", level, level)
	map.tile_set = tiles
	map.cell_size = Vector2(16, 16)
	for row in range(6):
		for column in range(9):
			var is_wall: bool = row in [0, 5] or column in [0, 8]
			map.set_cell(column, row, 0, false, false, false, Vector2(int(is_wall), 0))
	var panel: Control = add(Control.new(), "Control", level, level)
	panel.rect_position = Vector2(32, 16)
	var rock: Sprite = add(Sprite.new(), "Rock", panel, level)
	rock.position = Vector2(8, 8)
	rock.rotation_degrees = 90
	var body: StaticBody2D = add(StaticBody2D.new(), "StaticBody2D", rock, level)
	var shape: CollisionShape2D = add(CollisionShape2D.new(), "CollisionShape2D", body, level)
	shape.shape = square(Vector2(7, 7))
	shape.position = Vector2(16, -32)
	shape.scale = Vector2(3, 1)
	for piece in [["Player", 1], ["Box", 2], ["Goal", 6]]:
		add(Position2D.new(), piece[0], level, level).position = Vector2(piece[1] * 16 + 8, 72)
	return level


func save_walls_by_physics() -> void:
	var space: Physics2DDirectSpaceState = root.world_2d.direct_space_state
	var file: File = File.new()
	file.open("res://physics.xsb", File.WRITE)
	for row in range(6):
		var line: String = ""
		for column in range(9):
			var piece: String = " @$   .  "[column] if row == 4 else " "
			line += "#" if space.intersect_point(Vector2(column, row) * 16 + Vector2(8, 8)) else piece
		file.store_line(line)
	file.close()
	quit()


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
	var physical: Node2D = level_with_physics()
	saved(packed(physical), "res://levels/physics.tscn")
	root.call_deferred("add_child", physical)
	create_timer(0.2).connect("timeout", self, "save_walls_by_physics")

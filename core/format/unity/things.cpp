#include "core/format/unity/things.h"

#include <array>
#include <cmath>

#include "core/format/layers/meanings.h"
#include "core/format/layers/vocabulary.h"
#include "core/format/reading/words.h"
#include "core/format/unity/fields.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// What an object is, and the name that says so.
struct UnityNaming {
  std::string name{};
  Flags meaning = kUnknown;
  bool is_clear = false;  ///< the name says nothing else
};

/// Where something is to go, be it a box or the player.
bool names_a_place(std::string_view name) {
  return has_part_among(name,
                        "slot place placement socket home finish objective end mark marker") ||
         contains_any_case(replaced(name, " ", ""), "checkpoint") ||
         contains_any_case(name, "endpoint");
}

UnityNaming naming_by(const std::string& name) {
  const Flags meaning = meaning_of_name(name).value_or(kUnknown);
  if (meaning == kUnknown && has_part_among(name, "block cube") && !names_a_mechanic(name)) {
    if (has_part_among(name, "static fixed immovable")) return {name, kWall};
    if (has_part_among(name, "move movable moveable push")) return {name, kBox};
  }
  if (meaning == kUnknown || names_an_effect(name)) return {};
  // A `Crate Slot` is where a crate is to go.
  if ((meaning & kBox) && names_a_place(name)) return {name, kGoal};
  return {name, meaning, !has_foreign_word(name) && !may_name_a_goal(name)};
}

class ThingFinder {
 public:
  ThingFinder(const std::vector<UnityObject>& objects, double cell_size,
              const UnityProject& project, const Legend& legend)
      : objects_(objects), cell_size_(cell_size), project_(project), legend_(legend) {}

  UnityThings find(int root) && {
    visit_children(objects_[root], {});
    settle_by_numbers();
    return std::move(found_);
  }

 private:
  /// A `Block` may be a wall, and a `Finish` the way out. They are the boxes and the goals where
  /// there are no others, and as many of the one as of the other.
  void settle_by_numbers() {
    std::array<std::vector<UnityThing*>, 2> named;  // boxes, then goals
    std::array<std::vector<UnityThing*>, 2> likely;
    for (UnityThing& thing : found_.things) {
      if (thing.meaning & kBox) named[0].push_back(&thing);
      if (thing.meaning & kGoal) named[1].push_back(&thing);
      if (thing.meaning != kUnknown || !thing.tile.names.empty()) continue;
      const std::string names = thing.tile.values[0] + ' ' + thing.object->tag;
      const bool is_solid = any_part(
          *thing.object, [](const UnityObject& part) { return part.solid_collider() != nullptr; });
      if (names_a_place(names)) {
        likely[1].push_back(&thing);
      } else if (is_solid && !thing.is_plain_obstacle && has_part_among(names, "block cube")) {
        likely[0].push_back(&thing);
      }
    }
    const auto count_of = [&](int kind) {
      return (named[kind].empty() ? likely : named)[kind].size();
    };
    if (count_of(0) != count_of(1)) return;
    for (const int kind : {0, 1}) {
      if (!named[kind].empty()) continue;
      for (UnityThing* thing : likely[kind]) {
        thing->tile.meaning = thing->meaning = kind == 0 ? kBox : kGoal;
      }
    }
  }

  void visit_children(const UnityObject& parent, const std::string& group) {
    for (const int child : parent.children) {
      if (objects_[child].is_active) visit(objects_[child], group);
    }
  }

  /// `group` is the nearest name above that means something.
  void visit(const UnityObject& object, const std::string& group) {
    if (object.find("Tilemap") != nullptr) {
      found_.tile_maps.push_back(&object);
      return visit_children(object, {});
    }
    if (object.find("Camera") != nullptr) return visit_children(object, {});
    const UnityNaming naming = naming_of(object, group);
    if (!is_thing(object, naming)) {
      found_.others.push_back(&object);
      const bool is_of_one_kind = naming.meaning != kUnknown && naming.meaning != (kBox | kGoal);
      const bool passes_on = is_of_one_kind && (naming.is_clear || naming.meaning == kWall);
      return visit_children(object, passes_on || is_told(naming.name) ? naming.name : group);
    }
    found_.things.push_back(thing_of(object, naming, group));
    for (const int index : object.children) {
      const UnityObject& child = objects_[index];
      if (!child.is_active) continue;
      const Flags own = naming_of(child, {}).meaning;
      const bool is_on_ground = naming.meaning == kFloor || naming.meaning == kUnknown;
      const bool is_apart = is_elsewhere(child, object);
      if (is_on_ground ? own != kUnknown || is_apart || holds_named(child)
                       : own != kUnknown && is_apart && is_like_thing(child, object)) {
        visit(child, {});
      }
    }
  }

  bool is_told(const std::string& name) const {
    return meaning_by_legend({&name, 1}, legend_).has_value();
  }

  std::vector<std::string> scripts_of(const UnityObject& object) const {
    std::vector<std::string> scripts;
    for (const UnityComponent* component : object.components) {
      std::string script = project_.name_of_asset((*component)["m_Script"]);
      if (!script.empty()) scripts.push_back(std::move(script));
    }
    return scripts;
  }

  /// A tag is what the game's code goes by. An instance's own name is the least sure, as copies
  /// keep it.
  static std::vector<std::string> names_of_object(const UnityObject& object,
                                                  const std::string& group) {
    std::vector<std::string> names{object.tag};
    names.insert(names.end(), object.prefabs.begin(), object.prefabs.end());
    names.insert(names.end(), {group, object.name});
    std::erase(names, "");
    return names;
  }

  UnityNaming naming_of(const UnityObject& object, const std::string& group) const {
    const std::vector<std::string> names = names_of_object(object, group);
    for (const std::string& name : names) {
      if (const auto told = meaning_by_legend({&name, 1}, legend_)) return {name, *told, true};
    }
    UnityNaming best;
    // Anything may stand under "Ground", or be tagged so.
    const auto rank_of = [](const UnityNaming& naming) {
      return naming.meaning == kUnknown ? 0 : naming.meaning == kFloor ? 1 : 2 + naming.is_clear;
    };
    for (const std::string& name : names) {
      if (UnityNaming each = naming_by(name); rank_of(each) > rank_of(best)) best = std::move(each);
    }
    if (best.meaning != kUnknown || !object.has_body()) return best;
    for (const std::string& script : scripts_of(object)) {
      if (UnityNaming each = naming_by(script); each.meaning & (kPlayer | kBox | kGoal))
        return each;
    }
    const UnityComponent* sprite = object.find("SpriteRenderer");
    return sprite != nullptr ? naming_by(project_.name_of_asset((*sprite)["m_Sprite"])) : best;
  }

  /// Whether `object`, or an active one below it, passes the test.
  template <typename Test>
  bool any_part(const UnityObject& object, const Test& test) const {
    return test(object) || std::ranges::any_of(object.children, [&](int child) {
             return objects_[child].is_active && any_part(objects_[child], test);
           });
  }

  bool holds_named(const UnityObject& object) const {
    return any_part(object, [&](const UnityObject& part) {
      return part.find("Tilemap") != nullptr || naming_of(part, {}).meaning != kUnknown;
    });
  }

  bool is_elsewhere(const UnityObject& part, const UnityObject& whole) const {
    // A sensor may reach into the next cell.
    const double least = names_a_part(part.name) ? 1.6 : 0.9;
    const UnityPoint& a = part.pose.origin;
    const UnityPoint& b = whole.pose.origin;
    // In three dimensions, y is up; a sprite's z is its order.
    const int other = part.find("SpriteRenderer") != nullptr ? 1 : 2;
    return cell_size_ > 0 &&
           std::max(std::abs(a[0] - b[0]), std::abs(a[other] - b[other])) > least * cell_size_;
  }

  static bool is_like_thing(const UnityObject& child, const UnityObject& parent) {
    return !child.prefabs.empty() || child.name == parent.name ||
           (child.has_body() && !(naming_by(parent.name).meaning & kPlayer));
  }

  /// And not a group of things, a manager or an effect.
  bool is_thing(const UnityObject& object, const UnityNaming& naming) const {
    if (naming.meaning == kUnknown && names_an_effect(object.name)) return false;
    const auto is_own_body = [](const UnityObject& part) { return part.has_body(); };
    if (object.has_body()) return true;
    if (!any_part(object, is_own_body)) {
      const bool is_marker = naming.is_clear && !is_plural_name(naming.name);
      return is_marker && object.children.empty() && naming.meaning != kFloor &&
             (naming.meaning != kWall || !object.prefabs.empty() || !object.tag.empty());
    }
    const bool has_tile_map =
        any_part(object, [](const UnityObject& part) { return part.find("Tilemap") != nullptr; });
    if (has_tile_map) return false;
    if (naming.meaning & kPlayer) return !is_plural_name(object.name);
    if (naming.meaning == kUnknown && (object.prefabs.empty() || holds_named(object))) return false;
    if (cell_size_ > 0) {
      return !any_part(object, [&](const UnityObject& part) {
        return part.has_body() && is_elsewhere(part, object);
      }) && !is_plural_name(object.name);
    }
    return !is_plural_name(object.name) && (!object.prefabs.empty() || object.children.size() == 1);
  }

  UnityThing thing_of(const UnityObject& object, const UnityNaming& naming,
                      const std::string& group) const {
    UnityThing thing{&object, naming.meaning};
    GameTile& tile = thing.tile;
    const std::string& shown = object.prefabs.empty() ? object.name : object.prefabs[0];
    tile.values = {shown.empty() ? "GameObject" : shown};
    if (naming.meaning != kUnknown) tile.names = {naming.name};
    // What `BoxTarget` means is settled by the number of boxes and goals.
    if (naming.meaning != kUnknown && !may_name_a_goal(naming.name)) tile.meaning = naming.meaning;
    for (const std::string& name : names_of_object(object, {})) {
      if (name != naming.name && names_a_mechanic(name)) tile.names.push_back(name);
    }
    const UnityNaming own = naming_by(object.name);
    const bool is_by_group = naming.name == group && !is_told(group);
    if (is_by_group && own.is_clear && own.meaning != kFloor && own.meaning != naming.meaning) {
      thing.other_meaning = object.name;
    }
    // Where code knows a thing by its tag or its scripts, a second prefab is only a second look.
    tile.looks["tag"] = object.tag;
    for (const std::string& script : scripts_of(object)) tile.looks["script"] += script;
    if (object.tag.empty() && !object.prefabs.empty()) tile.looks["prefab"] = shown;
    if (naming.meaning != kUnknown && !colour_in(shown).empty()) tile.names.push_back(shown);
    if (naming.meaning == kFloor && !object.prefabs.empty()) tile.type = shown;
    bool is_solid = false;
    bool is_alive = !object.tag.empty();
    any_part(object, [&](const UnityObject& part) {
      if (!thing.bounds && !names_a_part(&part == &object ? "" : part.name)) {
        thing.bounds = part.bounds();
      }
      is_solid |= part.solid_collider() != nullptr;
      is_alive |= !scripts_of(part).empty() || part.find("Rigidbody") != nullptr ||
                  part.find("Rigidbody2D") != nullptr;
      return false;
    });
    thing.is_plain_obstacle = is_solid && !is_alive;
    if (naming.meaning == kWall && is_by_group && is_alive && !object.prefabs.empty() &&
        object.tag.empty()) {
      tile.type = shown;
    }
    const bool is_plant_or_like = !has_foreign_word(shown) && is_foreign_name(shown);
    const bool is_only_picture = !is_solid && !is_alive && tile.names.empty() &&
                                 object.absence.empty() &&
                                 (is_plant_or_like || (object.prefabs.empty() && !thing.bounds));
    if (is_only_picture) tile.meaning = thing.meaning = kFloor;
    tile.is_gap = is_only_picture;
    add_fields(object, tile);
    return thing;
  }

  /// A script has many fields for its own use, so only some count unless boxes differ in them.
  void add_fields(const UnityObject& object, GameTile& tile) const {
    for (const auto& [name, value] : script_fields(object, project_)) {
      const bool is_bookkeeping = has_part_among(name, "id index name x y z row col column on");
      if (setting_bears_on_play(name, value)) {
        tile.properties[name] = value;
      } else if (!is_bookkeeping) {
        tile.looks[name] = value;
      }
    }
    if (const UnityComponent* sprite = object.find("SpriteRenderer")) {
      for (const UnityValue& part : (*sprite)["m_Color"].items) tile.looks["colour"] += part.text;
    }
  }

  const std::vector<UnityObject>& objects_;
  double cell_size_;
  const UnityProject& project_;
  const Legend& legend_;
  UnityThings found_;
};

}  // namespace

UnityThings things_below(const std::vector<UnityObject>& objects, int root, double cell_size,
                         const UnityProject& project, const Legend& legend) {
  return ThingFinder(objects, cell_size, project, legend).find(root);
}

std::map<std::string, std::string> script_fields(const UnityObject& object,
                                                 const UnityProject& project) {
  std::map<std::string, std::string> fields;
  for (const UnityComponent* component : object.components) {
    if (project.name_of_asset((*component)["m_Script"]).empty()) continue;
    for (const UnityValue& field : component->fields->items) {
      const std::string name = name_of_field(field.key);
      // A `restartKey` is one of the keyboard.
      const bool is_key_code = has_part_among(name, "key") && field.number() > 1;
      if (field.is_scalar() && !name.empty() && !is_key_code) fields[name] = field.text;
    }
  }
  return fields;
}

}  // namespace sokoscope

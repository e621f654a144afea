#include "core/format/unity/prefabs.h"

#include <fmt/core.h>

#include <limits>
#include <set>

#include "core/format/layers/neighbours.h"
#include "core/format/layers/place_index.h"
#include "core/format/literal/literal.h"
#include "core/text/display.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

constexpr std::size_t kMostCopiedValues = 4'000'000;
constexpr int kDeepestPrefab = 32;

std::size_t count_values(const UnityValue& value) {
  std::size_t count = 1 + value.text.size() / sizeof(UnityValue);
  for (const UnityValue& item : value.items) count += count_values(item);
  return count;
}

/// Unity renamed these keys in 2018.3.
const UnityValue& under_either(const UnityValue& fields, std::string_view key,
                               std::string_view old_key) {
  return fields[key].items.empty() ? fields[old_key] : fields[key];
}

std::int64_t instance_of(const UnityDocument& document) {
  return under_either(*document.fields, "m_PrefabInstance", "m_PrefabInternal").file_id();
}

/// Of a prefab that is not read, the one part that every instance overrides as a whole.
std::int64_t root_target(const UnityValue& changes, std::initializer_list<std::string_view> paths) {
  for (const std::string_view path : paths) {
    for (const UnityValue& change : changes.items) {
      if (change["propertyPath"].text == path) return change["target"].file_id();
    }
  }
  return 0;
}

UnityContents opaque_prefab(const UnityValue& changes, std::string absence) {
  UnityContents prefab{{{.is_opaque = true, .absence = std::move(absence)}}};
  for (const char* type : {"GameObject", "Transform"}) {
    prefab.components.push_back({type, std::make_shared<UnityValue>(), 0});
  }
  prefab.component_by_id[root_target(changes, {"m_Name", "m_IsActive", "m_TagString"})] = 0;
  prefab.component_by_id[root_target(
      changes, {"m_RootOrder", "m_LocalRotation.w", "m_LocalPosition.x"})] = 1;
  return prefab;
}

}  // namespace

/// Puts the contents of one file together.
class UnityAssembler {
 public:
  UnityAssembler(UnityProject& project, std::string_view text, int depth)
      : project_(project), text_(text), depth_(depth) {}

  Result<UnityContents> assemble(const std::vector<UnityDocument>& documents) && {
    std::set<std::int64_t> written_out;  // older scenes hold some instances in full
    for (const UnityDocument& document : documents) {
      if (document.is_stripped) {
        stripped_.emplace(instance_of(document), &document);
      } else if (document.type == "GameObject") {
        written_out.insert(instance_of(document));
      }
    }
    for (const UnityDocument& document : documents) {
      if (document.is_stripped) continue;
      if (!document.type.starts_with("Prefab")) {
        add_document(document);
      } else if (!written_out.contains(document.id)) {
        add_instance(document);
      }
      if (is_over_limit()) {
        return Error{.message = fmt::format("its prefabs are past the limit of {} values in all",
                                            grouped(kMostCopiedValues)),
                     .place = PlaceIndex(text_).at(document.span.begin),
                     .kind = ErrorKind::OverLimit};
      }
    }
    link();
    return std::move(contents_);
  }

 private:
  bool is_over_limit() const { return project_.copied_ > kMostCopiedValues; }

  void add_document(const UnityDocument& document) {
    contents_.component_by_id[document.id] = std::ssize(contents_.components);
    UnityComponent& component =
        contents_.components.emplace_back(UnityComponent{document.type, document.fields});
    if (document.type != "GameObject") return;
    component.object = std::ssize(contents_.objects);
    contents_.objects.push_back({.offset = static_cast<std::uint32_t>(document.span.begin)});
  }

  void add_instance(const UnityDocument& instance) {
    const UnityValue& source = under_either(*instance.fields, "m_SourcePrefab", "m_ParentPrefab");
    if (source.guid().empty()) return;
    const UnityValue& changes = (*instance.fields)["m_Modification"]["m_Modifications"];
    const std::string path = project_.path_of(source);
    if (!path.empty() && !lower_case(path).ends_with(".prefab")) {
      return copy_prefab(opaque_prefab(changes, {}), instance, stem_of_path(path));
    }
    const Result<UnityContents>& prefab = project_.open_asset(source, depth_ + 1);
    if (prefab) return copy_prefab(*prefab, instance, stem_of_path(path));
    copy_prefab(opaque_prefab(changes, prefab.error().message), instance, stem_of_path(path));
  }

  void copy_prefab(const UnityContents& prefab, const UnityDocument& instance,
                   const std::string& name) {
    constexpr std::size_t kValuesOfPart = 4;  // about its size
    project_.copied_ += kValuesOfPart * (prefab.components.size() + prefab.objects.size());
    const UnityValue& modification = (*instance.fields)["m_Modification"];
    const int first_object = std::ssize(contents_.objects);
    const int first = std::ssize(contents_.components);
    for (UnityOrigin object : prefab.objects) {
      object.offset = instance.span.begin;
      if (object.parent >= 0) {
        object.parent += first_object;
      } else {
        if (!name.empty()) object.prefabs.insert(object.prefabs.begin(), name);
        parents_.emplace_back(contents_.objects.size(),
                              modification["m_TransformParent"].file_id());
      }
      contents_.objects.push_back(std::move(object));
    }
    for (UnityComponent component : prefab.components) {
      component.object += component.object < 0 ? 0 : first_object;
      component.is_own = false;
      contents_.components.push_back(std::move(component));
    }
    const auto find = [&](const UnityValue& reference) {
      const auto found = prefab.component_by_id.find(reference.file_id());
      return found == prefab.component_by_id.end() ? -1 : first + found->second;
    };
    // As in Unity, an array gets its size before its items get their values.
    for (const bool of_sizes : {true, false}) {
      for (const UnityValue& change : modification["m_Modifications"].items) {
        const int target = find(change["target"]);
        if (target < 0 || change["propertyPath"].text.ends_with(".size") != of_sizes) continue;
        if (!is_over_limit()) apply(change, contents_.components[target].fields);
      }
    }
    for (const char* key : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
      for (const UnityValue& removed : modification[key].items) {
        if (find(removed) >= 0) contents_.components[find(removed)].is_removed = true;
      }
    }
    const bool is_opaque = prefab.objects.size() == 1 && prefab.objects[0].is_opaque;
    const auto [begin, end] = stripped_.equal_range(instance.id);
    for (auto each = begin; each != end; ++each) {
      const UnityDocument& stripped = *each->second;
      const int original = find(
          under_either(*stripped.fields, "m_CorrespondingSourceObject", "m_PrefabParentObject"));
      if (original >= 0 || is_opaque) {
        contents_.component_by_id[stripped.id] = std::max(original, first);
      }
    }
    stripped_.erase(begin, end);
    if (depth_ == 0) return;
    // This is the ID by which a scene overrides an object of a prefab in a prefab.
    project_.copied_ += prefab.component_by_id.size();
    for (const auto& [id, index] : prefab.component_by_id) {
      contents_.component_by_id.try_emplace(
          (id ^ instance.id) & std::numeric_limits<std::int64_t>::max(), first + index);
    }
  }

  /// A path is such as `m_LocalPosition.x`, `boxes.Array.size` or `boxes.Array.data[2].x`.
  void apply(const UnityValue& change, std::shared_ptr<UnityValue>& fields) {
    if (fields.use_count() > 1) {
      project_.copied_ += count_values(*fields);
      fields = std::make_shared<UnityValue>(*fields);
    }
    UnityValue* value = fields.get();
    const std::vector<std::string_view> steps = split(change["propertyPath"].text, '.');
    if (steps.empty() || std::ssize(steps) > kDeepestPrefab) return;
    for (const std::string_view step : steps) {
      if (step == "Array") {
        unpack_numbers(*value);
        value->kind = UnityValue::Kind::List;
      } else if (value->kind != UnityValue::Kind::List) {
        value = &item_under(*value, step);
      } else if (step == "size") {
        return resize(*value, whole_number_in(change["value"].text).value_or(0));
      } else {
        const std::string_view digits = step.substr(step.find('[') + 1);
        const int index = whole_number_in(digits.substr(0, digits.find(']'))).value_or(-1);
        if (index < 0 || index >= std::ssize(value->items)) return;
        value = &value->items[index];
      }
    }
    const UnityValue& reference = change["objectReference"];
    std::string key = std::move(value->key);
    *value = reference.file_id() != 0 ? reference : change["value"];
    value->key = std::move(key);
  }

  UnityValue& item_under(UnityValue& map, std::string_view key) {
    constexpr std::size_t kUsualKeys = 64;
    project_.copied_ += map.items.size() / kUsualKeys;
    map.kind = UnityValue::Kind::Map;
    const auto item = std::ranges::find(map.items, key, &UnityValue::key);
    if (item != map.items.end()) return *item;
    return map.items.emplace_back(UnityValue{.key = std::string(key)});
  }

  /// New items are copies of the last.
  void resize(UnityValue& list, int size) {
    const UnityValue last = list.items.empty() ? UnityValue() : list.items.back();
    project_.copied_ += std::max(size, 1) * count_values(last);
    if (!is_over_limit()) list.items.resize(std::max(size, 0), last);
  }

  int object_of(std::int64_t id) const {
    const auto found = contents_.component_by_id.find(id);
    return id == 0 || found == contents_.component_by_id.end()
               ? -1
               : contents_.components[found->second].object;
  }

  void link() {
    for (UnityComponent& component : contents_.components) {
      if (!component.is_own || component.object >= 0) continue;
      component.object = object_of(component["m_GameObject"].file_id());
      if (component.object >= 0 && component.type.ends_with("Transform")) {
        parents_.emplace_back(component.object, component["m_Father"].file_id());
      }
    }
    for (const auto& [object, id] : parents_) contents_.objects[object].parent = object_of(id);
  }

  UnityProject& project_;
  std::string_view text_;
  int depth_;
  UnityContents contents_;
  std::multimap<std::int64_t, const UnityDocument*> stripped_;  ///< by their instances
  std::vector<std::pair<int, std::int64_t>> parents_;           ///< an object, and its parent's ID
};

Result<UnityContents> UnityProject::contents_of(std::string_view text, int depth) {
  const Result<std::vector<UnityDocument>> documents = parse_unity_documents(text);
  if (!documents) return documents.error();
  return UnityAssembler(*this, text, depth).assemble(*documents);
}

std::string UnityProject::path_of(const UnityValue& reference) const {
  if (!options_.find_asset || reference.guid().empty()) return {};
  return options_.find_asset(reference.guid());
}

std::string UnityProject::name_of_asset(const UnityValue& reference) const {
  return stem_of_path(path_of(reference));
}

const Result<UnityContents>& UnityProject::open_asset(const UnityValue& reference, int depth) {
  const auto [entry, is_new] = assets_.try_emplace(reference.guid());
  Result<UnityContents>& asset = entry->second;
  if (!is_new) return asset;
  const std::string path = path_of(reference);
  const auto fails = [&](std::string_view cause) {
    return Error{fmt::format("the prefab \"{}\" {}",
                             shortened(path.empty() ? reference.guid() : path, 200), cause)};
  };
  asset = fails("holds itself, or lies too deep in others");
  if (depth > kDeepestPrefab) return asset;
  const Result<std::optional<std::string>> text =
      path.empty() ? std::optional<std::string>() : neighbour_text(options_, path, "prefab", {});
  if (!text) return asset = text.error();
  const std::optional<std::string>& found = *text;
  if (!found) return asset = fails(path.empty() ? "is in no .meta file" : "is missing");
  if (!is_unity_text(*found)) return asset = fails("is not saved as text");
  Result<UnityContents> contents = contents_of(*found, std::max(depth, 1));
  return asset = contents ? std::move(contents) : fails("is broken: " + contents.error().text());
}

}  // namespace sokoscope

#include "tools/workbench/model/turned_replays.h"

#include <algorithm>

#include "tools/app/documents/save.h"
#include "tools/app/store/fingerprint.h"
#include "tools/app/text/files.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {
namespace {

/// On a symmetric board several fit, and each of them turns a solution into a solution.
std::optional<Transform> transform_between(const Level& before, const Level& after) {
  const bool is_same_level =
      before.source.index == after.source.index && before.title == after.title;
  if (!is_same_level || before.grid == after.grid) return std::nullopt;
  for (const Transform transform : {Transform::RotateRight, Transform::RotateLeft,
                                    Transform::MirrorLeftRight, Transform::MirrorUpDown}) {
    if (transformed(before.grid, transform) == after.grid) return transform;
  }
  return std::nullopt;
}

Result<> write_turned(const LevelFile& on_disk, const Pack& turned) {
  if (turned.format == PackFormat::MovesOnly) {
    return write_text(on_disk.path, turned.moves.text + '\n', on_disk.encoding);
  }
  const Result<SavedFile> saved = save_file(on_disk, turned.levels);
  return saved ? Result<>() : saved.error();
}

}  // namespace

void turn_replays(Workbench& workbench, Draft& draft, LevelId id, const Level& after) {
  Library& library = workbench.library;
  if (!library.has(id)) return;
  const std::optional<Transform> transform = transform_between(library.files().level(id), after);
  if (!transform) return;
  std::vector<LevelFile> turned;
  for (int index = 0; index < std::ssize(library.files().files()); ++index) {
    if (library.files().owner_of(index) != id) continue;
    LevelFile file = library.file(index);
    if (file.origin != Origin::Pasted) draft.replays_on_disk.emplace(file.path, file);
    auto pack = std::make_shared<Pack>(*file.pack);
    for (Level& level : pack->levels) level = transformed(level, *transform);
    pack->moves = transformed(Level{.lists = {pack->moves}}, *transform).lists.front();
    file.pack = std::move(pack);
    turned.push_back(std::move(file));
  }
  library.put(std::move(turned));
}

Result<> save_turned_replays(Workbench& workbench, Draft& draft) {
  for (auto entry = draft.replays_on_disk.begin(); entry != draft.replays_on_disk.end();
       entry = draft.replays_on_disk.erase(entry)) {
    const auto& [path, on_disk] = *entry;
    const std::optional<int> index = workbench.library.files().find(path);
    if (!index) continue;
    const Pack& turned = *workbench.library.file(*index).pack;
    // Another text means that the file was reloaded since; whoever wrote it knows better.
    if (turned.text != on_disk.pack->text ||
        differs_on_disk(on_disk, fingerprint_of(on_disk.pack->text)))
      continue;
    const Result<> written = write_turned(on_disk, turned);
    Result<LevelFile> file = written ? load_file(path) : written.error();
    if (!file) return file.error();
    file->origin = on_disk.origin;
    workbench.watch.note(path, stamp_of(path));
    workbench.library.put({*file});
  }
  return {};
}

}  // namespace sokoscope

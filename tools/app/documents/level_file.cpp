#include "tools/app/documents/level_file.h"

#include "core/format/playtest/playtest.h"
#include "core/lint/pack_findings.h"
#include "tools/app/documents/file_names.h"

namespace sokoscope {
namespace {

void doubt_allowed_rules(Pack& pack) {
  for (const Level& level : pack.levels) {
    for (const std::string& name : allowed_rules(level)) {
      const Result<const Rule*> rule = find_rule(name);
      if (rule) continue;
      pack.unread.push_back({"in this level's Allow line, " + rule.error().message,
                             level.source.corner,
                             {},
                             ErrorKind::UnknownRule});
    }
  }
}

}  // namespace

bool LevelFile::is_replay() const {
  if (is_moves_only()) return true;
  return pack->levels.size() == 1 &&
         (&format_of(*pack) == &kWayFormat || extension_of(path) == ".way");
}

bool LevelFile::is_from_tester() const {
  if (&format_of(*pack) == &kPlaytestFormat) return true;
  return is_replay() && !is_moves_only() && pack->levels[0].note(kTesterKey) &&
         pack->levels[0].note(kCollectionKey);
}

bool LevelFile::may_lack_levels() const {
  return origin != Origin::InFolder && may_hold_anything(path, origin) &&
         !holds_unread_board(*pack);
}

bool may_hold_anything(const std::filesystem::path& path, Origin origin) {
  if (origin == Origin::BesideLevel) return is_replay_name(path) || !is_pack_name(path);
  return is_from_search(origin) && !is_pack_name(path);
}

Result<LevelFile> parse_level_file(const std::filesystem::path& path, DecodedText decoded,
                                   const ReadOptions& options) {
  Result<Pack> pack = read_pack(std::move(decoded.text), options);
  if (!pack) return in_file(pack.error(), path);
  doubt_allowed_rules(*pack);
  return LevelFile{path, std::make_shared<const Pack>(std::move(*pack)), decoded.encoding};
}

}  // namespace sokoscope

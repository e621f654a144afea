#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/workbench/library/analysis.h"

namespace sokoscope {

/// Whether `text` holds every word of `filter`. ASCII letters match in either case.
bool holds_words(std::string_view text, std::string_view filter);

/// Which levels of the open packs are listed, in order: those whose number, title, file name or
/// broken rules hold every word of the filter.
class LevelFilter {
 public:
  LevelFilter(const Library& library, const Analysis& analysis)
      : library_(library), analysis_(analysis) {}

  const std::string& text() const { return text_; }
  void set_text(std::string text);

  const std::vector<LevelRef>& listed() const { return rows().listed; }

  /// These two count what the filter hides too.
  int level_count() const { return rows().level_count; }
  const std::vector<DocumentId>& packs() const { return rows().packs; }

  /// Where in `listed` the levels of each pack begin.
  const std::vector<int>& pack_starts() const { return rows().pack_starts; }

  std::optional<int> row_of(LevelRef level) const;

  /// The listed level after (+1) or before (-1) `level`, which need not be listed itself. From no
  /// level it is the first.
  std::optional<LevelRef> beside(std::optional<LevelRef> level, int step) const;

 private:
  struct Rows {
    std::vector<LevelRef> listed;
    std::vector<DocumentId> packs;
    std::vector<int> pack_starts;
    int level_count = 0;
    int revision = -1;
  };
  const Rows& rows() const;
  bool matches(LevelRef level) const;

  const Library& library_;
  const Analysis& analysis_;
  std::string text_;
  mutable Rows rows_;
};

}  // namespace sokoscope

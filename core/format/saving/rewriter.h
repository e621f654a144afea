#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/format/formats.h"

namespace sokoscope {

/// Rewrites a format in which each level is one stretch of the text. It splices in what changed,
/// reads the result back, and writes afresh each level that does not come back as it should.
class PackRewriter {
 public:
  /// The arguments are those of `rewrite_pack`, and must outlive this.
  PackRewriter(const Pack& pack, const std::vector<Level>& levels, const Respellings& respellings);
  PackRewriter(const PackRewriter&) = delete;
  PackRewriter& operator=(const PackRewriter&) = delete;
  virtual ~PackRewriter() = default;

  Result<Written> rewrite();

 protected:
  // Each `index` is into `levels`.

  /// The whole new text, with those levels written afresh for which `is_afresh` holds.
  virtual std::string whole_text() const = 0;

  /// A file that holds just this level, written afresh.
  virtual std::string text_alone(int index) const = 0;

  const Pack& pack() const { return pack_; }
  const std::vector<Level>& levels() const { return levels_; }
  std::string_view line_end() const { return line_end_; }

  /// The level's index in the pack; -1 for a new one.
  int origin_of(int index) const;

  /// The level did not read back as it should after an earlier pass.
  bool splice_failed(int index) const { return splice_failed_[index]; }

  /// The level is new, or splicing failed.
  bool is_afresh(int index) const;

  /// The level must have an origin.
  bool has_new_board(int index) const;
  Respelling respelling_of(int index) const;

 private:
  bool is_untouched(int index) const;
  std::optional<Level> as_written_alone(int index) const;

  const Pack& pack_;
  const std::vector<Level>& levels_;
  const Respellings& respellings_;
  std::string_view line_end_;
  std::vector<bool> splice_failed_;
};

}  // namespace sokoscope

#pragma once

#include <string_view>
#include <vector>

#include "core/format/array/tables.h"

namespace sokoscope {

/// Strings, or lists of values, that follow each other in source code and may be rows.
class RowRun {
 public:
  bool empty() const { return rows_.empty(); }
  std::size_t size() const { return rows_.size(); }
  bool is_of_strings() const { return is_of_strings_; }
  std::string_view first() const { return rows_[0]; }
  Escapes escapes() const { return escapes_; }

  /// The run must be empty or of the same sort. A list is `clean` if it holds plain values only.
  void add_string(std::string_view line, Escapes escapes, const Alphabet& alphabet);
  void add_list(std::string_view values, bool is_clean);

  /// Adds the tables that the run holds to `found`, with what looks like a board but is none, and
  /// leaves the run empty. `model` has no rows, and says where the run stands.
  void settle(const SourceTable& model, const Alphabet& alphabet, SourceTables& found);
  void clear();

 private:
  void settle_strings(const SourceTable& model, const Alphabet& alphabet, SourceTables& found);
  void settle_lists(const SourceTable& model, const Alphabet& alphabet, SourceTables& found);
  void part_at_empty_strings(const Alphabet& alphabet);
  SourceTable table_of(std::size_t begin, std::size_t end, SourceTable table) const;

  std::vector<std::string_view> rows_;
  std::vector<RowKind> kinds_;  ///< of a list: Separated if it is clean, else None
  bool is_of_strings_ = false;
  Escapes escapes_ = Escapes::None;
};

/// What a string, which has no line end, is as a row.
RowKind kind_of_string(std::string_view line, const Alphabet& alphabet);

}  // namespace sokoscope

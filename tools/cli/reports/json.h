#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/cell.h"
#include "core/model/result.h"

namespace sokoscope {

class Grid;

using Json = nlohmann::ordered_json;

/// On one line and safe for a terminal; bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value);

/// `json_text` and a line end, to standard output.
void print_json(const Json& value);

/// `[[row, column], ...]`.
Json json_of(const std::vector<Cell>& cells);

/// `{"board", "legend", "rules"}`: the rows, and the texts that they need. Those are null for a
/// board with only classic symbols, and for the default rules.
Json board_members(const Grid& grid);

struct KeyedBoard {
  std::string_view key;
  const Grid& grid;
};

/// `object` with the rows of each board under its key, and one `board_legend` for them all.
Json with_boards(Json object, std::initializer_list<KeyedBoard> boards);

/// `[{"file", "line", "column", "message"}, ...]`.
Json json_of(const std::vector<Error>& errors);

/// An object whose arrays come an element at a time, so that 100,000 of them need not all be held
/// as values. Each element gets a line of its own.
class JsonObjectText {
 public:
  void member(std::string_view key, const Json& value);
  void begin_array(std::string_view key);
  void element(const Json& value);

  /// What has been written since it was last taken.
  std::string take();

  /// The rest of it.
  std::string finish();

 private:
  void begin_member(std::string_view key);

  std::string text_ = "{";
  bool has_members_ = false;
  int elements_ = -1;  ///< of the array that is open
};

}  // namespace sokoscope

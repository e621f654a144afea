#include "tools/cli/reports/json.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "core/format/legend.h"
#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/cli/console.h"

namespace sokoscope {

std::string json_text(const Json& value) {
  // Of what is left raw in a JSON string, `printable` spells all but DEL as JSON would.
  const std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  return printable(replaced(text, "\x7f", "\\u007f"));
}

void print_json(const Json& value) { print(json_text(value) + '\n'); }

Json json_of(const std::vector<Cell>& cells) {
  Json pairs = Json::array();
  for (const Cell cell : cells) pairs.push_back({cell.row, cell.column});
  return pairs;
}

Json board_members(const Grid& grid) {
  const Legend legend = usual_legend(grid);
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  return {{"board", legend.rows_of(grid)},
          {"legend", or_null(legend.text())},
          {"rules", or_null(grid.rules.text())}};
}

Json with_boards(Json object, std::initializer_list<KeyedBoard> boards) {
  Legend legend;
  for (const KeyedBoard& board : boards) {
    legend = usual_legend(board.grid, legend);
    object[std::string(board.key)] = legend.rows_of(board.grid);
  }
  object["board_legend"] = legend.empty() ? Json() : Json(legend.text());
  return object;
}

Json json_of(const std::vector<Error>& errors) {
  Json objects = Json::array();
  for (const Error& error : errors) {
    objects.push_back({{"file", error.file},
                       {"line", error.place.line},
                       {"column", error.place.column},
                       {"message", error.message}});
  }
  return objects;
}

void JsonObjectText::begin_member(std::string_view key) {
  if (elements_ >= 0) text_ += elements_ > 0 ? "\n  ]" : "]";
  elements_ = -1;
  text_ += fmt::format("{}\n  \"{}\": ", std::exchange(has_members_, true) ? "," : "", key);
}

void JsonObjectText::member(std::string_view key, const Json& value) {
  begin_member(key);
  text_ += json_text(value);
}

void JsonObjectText::begin_array(std::string_view key) {
  begin_member(key);
  text_ += '[';
  elements_ = 0;
}

void JsonObjectText::element(const Json& value) {
  text_.append(elements_++ > 0 ? ",\n    " : "\n    ").append(json_text(value));
}

std::string JsonObjectText::take() { return std::exchange(text_, {}); }

std::string JsonObjectText::finish() {
  if (elements_ >= 0) text_ += elements_ > 0 ? "\n  ]" : "]";
  return take() + "\n}\n";
}

}  // namespace sokoscope

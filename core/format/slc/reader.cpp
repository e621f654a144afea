#include <fmt/core.h>

#include <pugixml.hpp>

#include "core/format/layers/meanings.h"
#include "core/format/literal/other_keys.h"
#include "core/format/reading/board_builder.h"
#include "core/format/reading/lines.h"
#include "core/format/reading/stated_rules.h"
#include "core/format/reading/unread.h"
#include "core/format/slc/own_boards.h"
#include "core/format/slc/slc.h"
#include "core/format/text/game_lines.h"
#include "core/format/text/prose.h"
#include "core/format/text/rows.h"
#include "core/format/text/unread_moves.h"

namespace sokoscope {
namespace {

void append_lines(std::string& notes, std::string_view text) {
  for (const std::string_view line : split(trimmed(text), '\n')) append_line(notes, trimmed(line));
}

void take_remark(MoveList& list) {
  const RemarkedMoves parts = split_remark(list.text);
  if (parts.moves.empty()) return;
  list.notes = on_one_line(parts.remark);
  list.text.resize(parts.moves.size());
}

class SlcReader {
 public:
  SlcReader(std::string_view text, const ReadOptions& options)
      : text_(text),
        legend_(options.legend),
        keeps_values_(options.keeps_values),
        alphabet_(options.legend, likely_edge(text, options)),
        places_(text),
        cell_places_(text) {}

  Result<Pack> read() && {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        text_.data(), text_.size(), pugi::parse_default | pugi::parse_ws_pcdata_single,
        pugi::encoding_utf8);
    if (!parsed) {
      return Error{fmt::format("the XML is broken: {}", lower_case(parsed.description())),
                   places_.at(parsed.offset)};
    }
    const pugi::xml_node root = document.document_element();
    if (const std::vector<OwnXmlBoard> boards = own_boards_in(document); !boards.empty()) {
      if (keeps_values_) return values_of(boards);
      for (const OwnXmlBoard& board : boards) {
        const bool is_nested =
            !pack_.spans.empty() && start_of(board.element) < pack_.spans.back().whole.end;
        if (!is_nested) read_level(board.element, board.row_name, board.cells);
      }
    } else if (is_named(root, "LevelCollection")) {
      read_collection(root);
    } else if (is_named(root, "Level") &&
               !root.find_child([](const auto& each) { return is_named(each, "Level"); })) {
      read_level(root);
    } else {
      for (const pugi::xml_node& child : root.children()) read_part_of_pack(child);
    }
    std::ranges::sort(unread_);
    for (const auto& [offset, message] : unread_) {
      report_unread(pack_.unread, places_.at(offset), std::string(message));
    }
    return std::move(pack_);
  }

 private:
  /// Notes the first thing in or below a node that is not read, and looks like a row or a solution.
  void pass_over(const pugi::xml_node& node) {
    const auto is_row = [&](std::string_view line) {
      const RowEvidence row = RowEvidence::of(line, alphabet_);
      return row.is_framed() && row.has_player_or_box() && !row.is_wordy();
    };
    const auto looks_unread = [&](const pugi::xml_node& each) {
      if (is_named(each, "L") || is_named(each, "Level")) return true;
      if (names_a_list(each.parent().name()) && could_be_moves(trimmed(each.value()))) return true;
      return std::ranges::any_of(split(each.value(), '\n'), is_row);
    };
    if (is_named(node, "L") && is_named(node.previous_sibling(), "L")) return;
    const pugi::xml_node found = looks_unread(node) ? node : node.find_node(looks_unread);
    if (!found) return;
    unread_.emplace_back(
        found.type() == pugi::node_element ? start_of(found) : found.offset_debug(),
        "this looks like part of a level, but SLC has none in this place, so it is not checked");
  }

  void read_part_of_pack(const pugi::xml_node& node) {
    const std::string_view value = trimmed(node.text().get());
    if (is_named(node, "LevelCollection")) {
      read_collection(node);
    } else if (is_named(node, "Level")) {
      read_level(node);
    } else if (is_named(node, "Title")) {
      pack_.title = on_one_line(value);
    } else if (is_named(node, "Description")) {
      append_lines(pack_.notes, value);
    } else {
      pass_over(node);
      if (node.type() != pugi::node_element || value.empty()) return;
      append_lines(pack_.notes, fmt::format("{}: {}", node.name(), value));
    }
  }

  void read_collection(const pugi::xml_node& collection) {
    if (pack_.author.empty()) pack_.author = collection.attribute("Copyright").value();
    for (const pugi::xml_node& child : collection.children()) {
      is_named(child, "Level") ? read_level(child) : pass_over(child);
    }
  }

  static std::size_t start_of(const pugi::xml_node& element) { return element.offset_debug() - 1; }

  /// Past the `>` of the element's start tag.
  std::size_t end_of_start_tag(const pugi::xml_node& element) const {
    std::size_t at = start_of(element);
    for (; at < text_.size() && text_[at] != '>'; ++at) {
      if (holds("\"'", text_[at])) at = std::min(text_.find(text_[at], at + 1), text_.size());
    }
    return std::min(at + 1, text_.size());
  }

  /// The parser keeps no ends, so they are found by counting tags.
  std::size_t end_of(const pugi::xml_node& element) const {
    const auto past = [&](std::string_view mark, std::size_t from) {
      return std::min(text_.find(mark, from), text_.size() - mark.size()) + mark.size();
    };
    std::size_t at = end_of_start_tag(element);
    for (int depth = text_[at - 2] == '/' ? 0 : 1; depth > 0 && at < text_.size();) {
      at = past("<", at);
      const std::string_view tag = text_.substr(at);
      if (tag.starts_with('!') || tag.starts_with('?')) {
        at = past(tag.starts_with("!--") ? "-->" : (tag.starts_with("![") ? "]]>" : ">"), at);
        continue;
      }
      at = past(">", at);
      depth += tag.starts_with('/') ? -1 : text_[at - 2] != '/';
    }
    return at;
  }

  /// Where the value of an attribute is written; nothing where the element lacks it.
  Span span_of_attribute(const pugi::xml_node& element, std::string_view name) const {
    const std::size_t end = end_of_start_tag(element);
    std::size_t at = start_of(element);
    for (const pugi::xml_attribute& attribute : element.attributes()) {
      const std::size_t quote = text_.find_first_of("\"'", at);
      if (quote >= end) break;
      at = std::min(text_.find(text_[quote], quote + 1), end) + 1;
      if (equals_any_case(attribute.name(), name)) return {quote + 1, at - 1};
    }
    return {};
  }

  void read_row(const pugi::xml_node& row) {
    const pugi::xml_node content = row.text().data();
    std::string_view cells = content.value();
    if (row.first_child() != content || content.next_sibling()) {
      unread_.emplace_back(start_of(row),
                           "markup cuts this row in two, and only its start is read");
    }
    std::size_t at = content ? content.offset_debug() : start_of(row);
    if (text_.substr(at).starts_with(cells)) {
      if (row_kind_of(cells, alphabet_) == RowKind::Coded &&
          RowEvidence::of(cells, alphabet_).typo_kind() == RowKind::None) {
        return add_coded_rows(builder_, cells, places_.at(at), alphabet_);
      }
      return builder_.add_row(cells, places_.at(at), alphabet_);
    }
    builder_.start_row(places_.at(at));
    for (cells = trimmed_end(cells); !cells.empty();) {
      const Alphabet::Symbol symbol = alphabet_.first_of(cells);
      builder_.add_at(symbol, places_.at(at));
      cells.remove_prefix(symbol.text.size());
      const std::string_view written = text_.substr(std::min(at, text_.size()), 12);
      const bool is_entity = written.starts_with('&') && holds(written, ';');
      at += is_entity ? written.find(';') + 1 : symbol.text.size();
    }
  }

  /// As `<Door x="4" y="1"/>` and `<MaxMoves>20</MaxMoves>` do.
  bool may_bear_on_play(const pugi::xml_node& element) const {
    const auto has_place = [](const pugi::xml_node& node) {
      const auto has = [&](std::string_view name) {
        return node.find_attribute(
            [&](const pugi::xml_attribute& each) { return equals_any_case(each.name(), name); });
      };
      return (has("x") && has("y")) || (has("row") && (has("col") || has("column")));
    };
    const std::string name = element.name();
    if (has_place(element) || element.find_node(has_place))
      return !is_key_of_no_place(name) && !meaning_by_legend({&name, 1}, legend_);
    return (element.first_attribute() || is_setting_value(trimmed(element.text().get()))) &&
           is_key_of_setting(name, legend_);
  }

  void read_cells(const XmlCells& cells) {
    for (const std::vector<pugi::xml_node>& row : cells) {
      builder_.start_row(cell_places_.at(start_of(row[0])));
      for (const pugi::xml_node& cell : row) {
        const std::string_view value = value_of_cell(cell);
        builder_.add_at({value, value.empty() ? kVisible : alphabet_.meaning_of(value)},
                        cell_places_.at(start_of(cell)));
      }
    }
  }

  void read_text_rows(const pugi::xml_node& element) {
    const Place start = places_.at(element.text().data().offset_debug());
    std::vector<std::string_view> rows;
    std::vector<Place> row_places;
    for (int index = 0; const std::string_view line : split(element.text().get(), '\n')) {
      if (!trimmed(line).empty()) {
        rows.push_back(trimmed_end(line));
        row_places.push_back({start.line + index, index == 0 ? start.column : 1});
      }
      ++index;
    }
    add_rows(builder_, rows, std::vector(rows.size(), RowKind::Plain), alphabet_,
             [&](int row) { return row_places[row]; });
  }

  void read_level(const pugi::xml_node& element, std::string_view row_name = "L",
                  const XmlCells& cells = {}) {
    LevelSpans spans{.whole = {start_of(element), end_of(element)},
                     .title = span_of_attribute(element, "Id"),
                     .author = span_of_attribute(element, "Copyright")};
    const Place place = places_.at(spans.whole.begin);
    std::string notes;
    std::vector<MoveList> lists;
    std::vector<std::string_view> settings;
    pugi::xml_node last_row;
    if (row_name.empty()) {
      spans.board = spans.whole;
      read_text_rows(element);
    }
    for (const pugi::xml_node& child : element.children()) {
      if (row_name.empty() && child == element.text().data()) continue;
      if (is_named(child, row_name)) {
        if (!last_row) spans.board.begin = start_of(child);
        last_row = child;
        if (cells.empty()) read_row(child);
        continue;
      }
      const std::string_view value = trimmed_end(child.text().get());
      const bool has_text = child.type() == pugi::node_element && !trimmed(value).empty();
      if (has_text && names_a_list(child.name())) {
        lists.push_back(
            {child.name(), std::string(value), places_.at(child.text().data().offset_debug())});
        take_remark(lists.back());
        continue;
      }
      pass_over(child);
      if (may_bear_on_play(child)) settings.emplace_back(child.name());
      if (has_text) append_lines(notes, fmt::format("{}: {}", child.name(), trimmed(value)));
    }
    if (last_row) spans.board.end = end_of(last_row);
    read_cells(cells);

    Level& level = pack_.levels.emplace_back(builder_.finish(alphabet_, true).level);
    if (level.source.corner.line == 0) level.source.corner = place;
    for (const pugi::xml_attribute& attribute : element.attributes()) {
      const std::string name = lower_case(attribute.name());
      if (name == "id") {
        level.title = on_one_line(attribute.value());
      } else if (name == "copyright") {
        level.author = on_one_line(attribute.value());
      } else if (names_a_list(name) &&
                 moves_look_of(split_remark(attribute.value()).moves) == MovesLook::Yes) {
        const Span before{spans.whole.begin, span_of_attribute(element, name).begin};
        lists.push_back(
            {attribute.name(), attribute.value(), place_after(before.of(text_), place)});
        take_remark(lists.back());
      } else if (name != "width" && name != "height") {
        if (names_a_list(name) && could_be_moves(attribute.value())) {
          unread_.emplace_back(span_of_attribute(element, name).begin,
                               "this looks like a solution, but it is read as a note");
        }
        if (is_setting_value(attribute.value()) && is_key_of_setting(attribute.name(), legend_))
          settings.emplace_back(attribute.name());
        append_lines(notes, fmt::format("{}: {}", attribute.name(), attribute.value()));
      }
    }
    for (const std::string_view key : settings) add_doubt(doubt_about_key(key, place), {&level, 1});
    level.notes = std::move(notes);
    level.lists = std::move(lists);
    pack_.spans.push_back(spans);
  }

  std::string_view text_;
  const Legend& legend_;
  bool keeps_values_;
  Alphabet alphabet_;
  PlaceFinder places_;
  PlaceIndex cell_places_;  ///< a board may be written column by column
  BoardBuilder builder_;
  Pack pack_;
  std::vector<std::pair<std::size_t, std::string_view>> unread_;  ///< offsets and messages
};

}  // namespace

Result<Pack> read_slc(std::string_view text, const ReadOptions& options) {
  Result<Pack> pack = SlcReader(text, options).read();
  if (pack) take_rules_from_notes(*pack);
  if (pack && pack->levels.empty()) pack->why_empty = {"the XML holds no Level element", {1, 1}};
  const auto is_kept_otherwise = [](const Level& level) {
    return level.grid.empty() && level.source.over_limit.empty() && !level.notes.empty();
  };
  if (!pack || pack->levels.empty() || !std::ranges::all_of(pack->levels, is_kept_otherwise))
    return pack;
  Pack unread;
  unread.why_empty = {"no level of this XML has rows, and their other elements are not read",
                      pack->levels[0].source.corner};
  return unread;
}

}  // namespace sokoscope

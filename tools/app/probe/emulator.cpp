#include "tools/app/probe/emulator.h"

#include <vterm.h>

#include <algorithm>
#include <array>
#include <utility>

#include "tools/app/probe/output_filter.h"

namespace sokoscope {
namespace {

constexpr std::size_t kMostReplyBytes = 1024;

constexpr std::array<std::pair<std::string_view, VTermKey>, 8> kNamedKeys{
    {{"Up", VTERM_KEY_UP},
     {"Down", VTERM_KEY_DOWN},
     {"Left", VTERM_KEY_LEFT},
     {"Right", VTERM_KEY_RIGHT},
     {"Enter", VTERM_KEY_ENTER},
     {"Tab", VTERM_KEY_TAB},
     {"Escape", VTERM_KEY_ESCAPE},
     {"Backspace", VTERM_KEY_BACKSPACE}}};

screen::ScreenColour screen_colour(const VTermColor& colour) {
  if ((colour.type & VTERM_COLOR_DEFAULT_MASK) != 0) return 0;
  if (VTERM_COLOR_IS_INDEXED(&colour)) return screen::kIndexedColour + colour.indexed.idx;
  return screen::kRgbColour | colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

screen::Glyph glyph_of(const VTermScreenCell& cell, screen::ScreenColour background) {
  screen::Glyph glyph{.code = cell.chars[0] == 0 ? U' ' : OutputFilter::original(cell.chars[0]),
                      .ink = screen_colour(cell.fg),
                      .paper = screen_colour(cell.bg)};
  if (glyph.paper == background) glyph.paper = 0;
  if (cell.attrs.reverse) glyph.effects |= screen::Glyph::kReverse;
  if (cell.attrs.underline) glyph.effects |= screen::Glyph::kUnderline;
  if (glyph.code == 0x3000 || glyph.code == 0xA0) glyph.code = ' ';
  if (glyph.code != ' ' && cell.attrs.bold) glyph.effects |= screen::Glyph::kBold;
  if (glyph.code == ' ' && glyph.effects == 0) glyph.ink = 0;
  return glyph;
}

}  // namespace

struct Emulator::State {
  static int on_damage(VTermRect area, void* user) {
    std::vector<int>& ends = static_cast<State*>(user)->damage_ends;
    for (int row = std::max(area.start_row, 0); row < std::min<int>(area.end_row, std::ssize(ends));
         ++row) {
      ends[row] = std::max(ends[row], area.end_col);
    }
    return 1;
  }

  static int on_scrolled_off(int /*columns*/, const VTermScreenCell* /*cells*/, void* user) {
    ++static_cast<State*>(user)->picture.scrolled;
    return 1;
  }

  static void on_reply(const char* bytes, std::size_t size, void* user) {
    std::string& replies = static_cast<State*>(user)->replies;
    if (replies.size() < kMostReplyBytes) replies.append(bytes, size);
  }

  void find_background();
  void read_row(int row, int end);

  std::unique_ptr<VTerm, void (*)(VTerm*)> terminal{nullptr, vterm_free};
  VTermScreen* cells = nullptr;
  int columns = 0;
  screen::ScreenColour background = 0;
  OutputFilter filter;
  screen::Screen picture;
  std::vector<int> damage_ends;  ///< by row: the column from which `picture` is up to date
  std::string replies;
};

/// A colour that fills the screen to its right edge is as good as none.
void Emulator::State::find_background() {
  const auto paper_at = [&](std::size_t quarter) {
    VTermScreenCell cell;
    vterm_screen_get_cell(cells, {static_cast<int>(damage_ends.size() * quarter / 4), columns - 1},
                          &cell);
    return screen_colour(cell.bg);
  };
  const screen::ScreenColour found =
      paper_at(1) == paper_at(2) && paper_at(2) == paper_at(3) ? paper_at(1) : 0;
  if (std::exchange(background, found) != found) std::ranges::fill(damage_ends, columns);
}

void Emulator::State::read_row(int row, int end) {
  std::vector<screen::Glyph>& glyphs = picture.rows[row];
  end = std::min(std::max(end + 1, static_cast<int>(glyphs.size())), columns);
  glyphs.clear();
  for (int column = 0; column < end; ++column) {
    VTermScreenCell cell;
    vterm_screen_get_cell(cells, {row, column}, &cell);
    if (cell.chars[0] == 0 && (cell.bg.type & VTERM_COLOR_DEFAULT_BG) != 0) continue;
    screen::Glyph glyph;
    if (cell.chars[0] != static_cast<std::uint32_t>(-1)) {
      glyph = glyph_of(cell, background);
    } else if (column > 0 && std::ssize(glyphs) == column) {
      glyph = glyphs.back();
      if (glyph.code != ' ') glyph.code = glyph.code < 0x1100 ? ' ' : screen::Glyph::kTail;
    }
    if (glyph.is_blank()) continue;
    glyphs.resize(column);
    glyphs.push_back(glyph);
  }
}

Emulator::Emulator(int rows, int columns) : state_(std::make_unique<State>()) {
  static constexpr VTermScreenCallbacks kCallbacks{.damage = State::on_damage,
                                                   .sb_pushline = State::on_scrolled_off};
  state_->columns = columns;
  state_->damage_ends.resize(rows);
  state_->terminal.reset(vterm_new(rows, columns));
  VTerm* const terminal = state_->terminal.get();
  vterm_set_utf8(terminal, 1);
  vterm_output_set_callback(terminal, State::on_reply, state_.get());
  state_->cells = vterm_obtain_screen(terminal);
  vterm_screen_set_callbacks(state_->cells, &kCallbacks, state_.get());
  vterm_screen_enable_altscreen(state_->cells, 1);
  vterm_screen_reset(state_->cells, 1);
  std::ranges::fill(state_->damage_ends, 0);
}

Emulator::~Emulator() = default;

void Emulator::feed(std::string_view bytes,
                    const std::function<void(const screen::Screen&)>& on_repaint) {
  state_->filter.feed(bytes, [&](std::string_view safe, bool is_repaint) {
    if (is_repaint && on_repaint) on_repaint(screen());
    // libvterm takes stack for four times the text that it is given. Cuts fall between characters.
    constexpr std::size_t kPiece = 4096;
    while (!safe.empty()) {
      std::size_t size = std::min(kPiece, safe.size());
      while (size < safe.size() && (safe[size] & 0xC0) == 0x80) ++size;
      vterm_input_write(state_->terminal.get(), safe.data(), size);
      safe.remove_prefix(size);
    }
  });
}

const screen::Screen& Emulator::screen() {
  screen::Screen& picture = state_->picture;
  state_->find_background();
  picture.rows.resize(state_->damage_ends.size());
  for (int row = 0; row < picture.height(); ++row) {
    if (const int end = std::exchange(state_->damage_ends[row], 0)) state_->read_row(row, end);
  }
  while (!picture.rows.empty() && picture.rows.back().empty()) picture.rows.pop_back();
  VTermPos cursor;
  vterm_state_get_cursorpos(vterm_obtain_state(state_->terminal.get()), &cursor);
  picture.cursor_row = cursor.row;
  return picture;
}

std::string Emulator::take_replies() { return std::exchange(state_->replies, {}); }

std::string Emulator::bytes_of(std::string_view stroke) {
  if (stroke == "Space") return " ";
  if (stroke == "Comma") return ",";
  if (stroke.starts_with("Ctrl+")) return {static_cast<char>(stroke.back() & 0x1F)};
  const auto named =
      std::ranges::find_if(kNamedKeys, [&](const auto& key) { return key.first == stroke; });
  if (named == kNamedKeys.end()) return std::string(stroke);
  std::string replies = take_replies();
  vterm_keyboard_key(state_->terminal.get(), named->second, VTERM_MOD_NONE);
  return std::exchange(state_->replies, std::move(replies));
}

}  // namespace sokoscope

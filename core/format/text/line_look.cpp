#include "core/format/text/line_look.h"

#include <bitset>

#include "core/format/text/rows.h"

namespace sokoscope {
namespace {

class LineLooker {
 public:
  void add(Alphabet::Symbol symbol) {
    ++column_;
    const char first = symbol.text.empty() ? ' ' : symbol.text[0];
    if (is_white(first) || (symbol.flags & ~kStandIn) == kFloor) return end_word();
    const bool is_wall = symbol.flags & kWall;
    if (look_.width == 0) starts_with_wall_ = is_wall;
    look_.has_gap |= look_.width > 0 && column_ > look_.width + 1;
    look_.is_framed = starts_with_wall_ && is_wall && look_.width > 0;
    look_.width = column_;
    look_.walls += is_wall;
    others_ += !is_wall;
    if (symbol.flags == kUnknown || ((symbol.flags & kStandIn) && is_letter(first))) {
      return add_stray(symbol.text);
    }
    end_word();
    look_.pieces += (symbol.flags & (kPlayer | kBox | kGoal)) != 0;
    look_.has_player |= (symbol.flags & kPlayer) != 0;
    look_.has_box |= symbol.flags == kBox;
    look_.has_goal |= (symbol.flags & kGoal) != 0;
  }

  LineLook finish() {
    end_word();
    const bool has_real_piece = look_.has_player || look_.has_box;
    const bool is_number = digits_ > 0 && digits_ * 2 >= look_.strays && !has_real_piece;
    const bool is_spaced_out = letters_.count() >= 4 && !has_real_piece;
    const bool is_tight_row = has_real_piece && look_.is_framed && !look_.has_gap;
    look_.is_wordy = (in_words_ * 2 > others_ && !is_tight_row) || is_number || is_spaced_out;
    return look_;
  }

 private:
  void add_stray(std::string_view text) {
    ++look_.strays;
    digits_ += is_digit(text[0]);
    if (is_letter(text[0])) letters_.set(lower_case(text[0]) - 'a');
    if (is_ascii(text[0]) && !is_letter(text[0]) && !is_digit(text[0])) return end_word();
    is_word_varied_ |= word_size_ > 0 && text != last_;
    last_ = text;
    ++word_size_;
  }

  /// A word has three letters or more, and not all the same.
  void end_word() {
    if (is_word_varied_ && word_size_ >= (is_ascii(last_[0]) ? 3 : 2)) in_words_ += word_size_;
    word_size_ = 0;
    is_word_varied_ = false;
  }

  LineLook look_;
  int column_ = 0;
  bool starts_with_wall_ = false;
  int others_ = 0;  ///< cells that are neither blank nor walls
  int digits_ = 0;
  int in_words_ = 0;
  std::bitset<26> letters_;
  std::string_view last_;
  int word_size_ = 0;
  bool is_word_varied_ = false;
};

}  // namespace

LineLook LineLook::of(std::string_view line, char separator, const Alphabet& alphabet) {
  LineLooker looker;
  if (is_split_by(line, separator)) {
    const std::vector<std::string_view> values = split_values(line, separator);
    for (const std::string_view value : values) looker.add({value, alphabet.meaning_of(value)});
    return looker.finish();
  }
  while (!line.empty()) {
    const Alphabet::Symbol symbol = alphabet.first_of(line);
    looker.add(symbol);
    line.remove_prefix(symbol.text.size());
  }
  return looker.finish();
}

}  // namespace sokoscope

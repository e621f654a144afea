#include "core/format/text/row_evidence.h"

namespace sokoscope {

RowEvidence RowEvidence::of(std::string_view line, const Alphabet& alphabet, int most_strays) {
  RowEvidence evidence;
  while (!line.empty() && evidence.strays <= most_strays) {
    const Alphabet::Symbol symbol = alphabet.first_of(line);
    evidence.add(symbol, alphabet.has_numbers());
    line.remove_prefix(symbol.text.size());
  }
  return evidence;
}

RowEvidence RowEvidence::of(std::span<const Flags> row) {
  RowEvidence evidence;
  for (const Flags flags : row) evidence.add({"?", flags == kFloor ? kVisible : flags});
  return evidence;
}

void RowEvidence::add(Alphabet::Symbol symbol, bool cells_are_numbers) {
  const auto [text, flags] = symbol;
  const char first = text.empty() ? ' ' : text[0];
  ++cells;
  unknown += flags == kUnknown;
  if (is_white(first) || (flags & ~kStandIn) == kFloor) {
    tabs += width > 0 && flags == kUnknown;
    return end_word();
  }
  ends_with_wall = (flags & kWall) != 0;
  if (width == 0) starts_with_wall = ends_with_wall;
  has_gap |= width > 0 && cells > width + 1;
  width = cells;
  ++(ends_with_wall ? walls : non_walls_);
  players += (flags & kPlayer) != 0;
  boxes += (flags & kBox) != 0;
  if (flags != kUnknown || (cells_are_numbers && is_digit(first))) {
    seen |= flags;
  } else {
    const bool is_code = !cells_are_numbers && (is_digit(first) || holds("()|", first));
    ++(is_code ? codes : strays);
    bars += is_code && first == '|';
  }
  if (flags == kUnknown || ((flags & kStandIn) && is_letter(first))) return add_text(text);
  end_word();
  pieces += (flags & (kPlayer | kBox | kGoal)) != 0;
  has_player |= (flags & kPlayer) != 0;
  has_box |= flags == kBox;
}

void RowEvidence::add_text(std::string_view character) {
  const char first = character[0];
  ++text_cells;
  digits_ += is_digit(first);
  if (is_letter(first)) letters_.set(lower_case(first) - 'a');
  if (is_ascii(first) && !is_letter(first) && !is_digit(first)) return end_word();
  is_word_varied_ |= word_size_ > 0 && character != last_text_;
  last_text_ = character;
  ++word_size_;
}

/// A word has three letters or more, or two beyond ASCII, and not all the same. Otherwise it is 0.
int RowEvidence::size_of_word() const {
  return is_word_varied_ && word_size_ >= (is_ascii(last_text_[0]) ? 3 : 2) ? word_size_ : 0;
}

void RowEvidence::end_word() {
  if (word_size_ == 0) return;
  in_words_ += size_of_word();
  word_size_ = 0;
  is_word_varied_ = false;
}

bool RowEvidence::is_wordy() const {
  constexpr std::size_t kLettersOfSpacedTitle = 4;  // as in `P A C K`
  const bool is_mostly_words = (in_words_ + size_of_word()) * 2 > non_walls_;
  if (has_player_or_box()) return is_mostly_words && (!is_framed() || has_gap);
  const bool is_number = digits_ > 0 && digits_ * 2 >= text_cells;
  return is_mostly_words || is_number || letters_.count() >= kLettersOfSpacedTitle;
}

RowKind RowEvidence::typo_kind() const {
  if (!has_only_typos()) return RowKind::None;
  if (walls >= kTopWalls) return RowKind::Typo;
  return is_framed() ? RowKind::FramedTypo : RowKind::None;
}

}  // namespace sokoscope

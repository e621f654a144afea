#include "core/format/unread.h"

#include <utility>

namespace sokoscope {

void report_unread(std::vector<Error>& doubts, Place place, std::string message) {
  if (doubts.size() > kMostUnread) return;
  if (doubts.size() == kMostUnread) message = "more lines were not read; they are not listed";
  doubts.push_back({std::move(message), place});
}

void report_piece_of_board(std::vector<Error>& doubts, Place place) {
  report_unread(doubts, place,
                "this looks like a piece of a board, but a board has three rows or more, so it is "
                "read as text");
}

}  // namespace sokoscope

#include "core/format/reading/unread.h"

#include <algorithm>
#include <utility>

namespace sokoscope {

namespace {

/// Boards and moves have a limit each, so that many of one hide none of the other.
void add_unread(std::vector<Error>& doubts, Error report) {
  const auto count =
      static_cast<std::size_t>(std::ranges::count(doubts, report.kind, &Error::kind));
  if (count > kMostUnread) return;
  if (count == kMostUnread) report.message = "more lines were not read; they are not listed";
  doubts.push_back(std::move(report));
}

}  // namespace

void report_unread(std::vector<Error>& doubts, Place place, std::string message) {
  add_unread(doubts, {std::move(message), place, {}, ErrorKind::UnreadBoard});
}

void report_unread_moves(std::vector<Error>& doubts, Place place, std::string message) {
  add_unread(doubts, {std::move(message), place});
}

void report_unread(std::vector<Error>& doubts, const std::vector<Error>& more) {
  for (const Error& report : more) add_unread(doubts, report);
}

}  // namespace sokoscope

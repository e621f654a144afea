#include "core/format/unread.h"

#include <utility>

namespace sokoscope {

void report_unread(std::vector<Error>& doubts, Place place, std::string message) {
  if (doubts.size() > kMostUnread) return;
  if (doubts.size() == kMostUnread) message = "more lines were not read; they are not listed";
  doubts.push_back({std::move(message), place});
}

}  // namespace sokoscope

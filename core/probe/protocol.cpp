#include "core/probe/protocol.h"

#include <utility>

#include "core/text/strings.h"
#include "core/trace/labels.h"

namespace sokoscope::probe {

std::string start_command(const Grid& level) {
  if (level.empty()) return "start\n";
  std::string command = "load ";
  for (int index = 0; index < std::ssize(level.cells()); ++index) {
    if (index > 0 && index % level.width() == 0) command += '|';
    command += symbol_of(level.cells()[index]);
  }
  return command + '\n';
}

std::string input_command(Input input) { return std::string(name_of(input)) + '\n'; }

ProtocolReader::ProtocolReader(const Legend& legend)
    : options_{.legend = legend},
      lines_([this](const trace::PlainLine& line) { take_line(line); }) {
  begin_answer(true);
}

void ProtocolReader::feed(std::string_view text) { lines_.feed(text); }

void ProtocolReader::begin_answer(bool is_new_level) {
  if (is_new_level) {
    cutter_.emplace(
        options_, [this](trace::LoggedFrame frame) { answer_.frame = std::move(frame); },
        [](trace::UncheckedKind, int) {});
  }
  cutter_->end_frame();
  answer_ = {};
  is_complete_ = false;
}

std::optional<ProtocolAnswer> ProtocolReader::take_answer() {
  return is_complete_ ? std::optional(std::move(answer_)) : std::nullopt;
}

void ProtocolReader::take_line(const trace::PlainLine& line) {
  if (!greeting_) {
    greeting_ = external::greeting_in(line.text);
  } else if (is_complete_) {
    return;
  } else if (trimmed(line.text) == "ok") {
    cutter_->end_frame();
    is_complete_ = true;
  } else if (const auto won = trace::value_of_key(cutter_->take(line), "won")) {
    const std::optional<bool> is_won = trace::yes_or_no(*won);
    if (is_won) answer_.claim = *is_won ? WinClaim::Won : WinClaim::NotWon;
  }
}

}  // namespace sokoscope::probe

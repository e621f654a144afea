#include "tools/app/probe/protocol_game.h"

#include <fmt/core.h>

#include <utility>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/app/external/patience.h"

namespace sokoscope {
namespace {

constexpr std::chrono::seconds kQuickPatienceToMove{1};

}  // namespace

ProtocolGame::ProtocolGame(FreshLaunch launch, Legend legend, std::function<bool()> keep_going,
                           std::function<void(const Grid&)> on_board)
    : launch_(std::move(launch)),
      legend_(std::move(legend)),
      keep_going_(std::move(keep_going)),
      on_board_(std::move(on_board)) {}

bool ProtocolGame::has_input(Input input) const {
  return direction_of(input) || (input == Input::Undo && greeting_.has_undo) ||
         (input == Input::Restart && greeting_.has_restart);
}

Result<probe::Sight> ProtocolGame::start(const Grid& level, probe::Pace pace) {
  pace_ = pace;
  if (process_ && pace == probe::Pace::Quick) {
    // Earlier play may have spoiled the game's copy of a level; a new process has none of that.
    Result<probe::Sight> sight = load(level);
    if (sight && sight->grid == (level.empty() ? own_level_ : level)) return sight;
  }
  if (const Result<> launched = launch(); !launched) return launched.error();
  Result<probe::Sight> sight = load(level);
  if (sight && level.empty()) own_level_ = sight->grid;
  return sight;
}

Result<> ProtocolGame::launch() {
  process_.reset();
  const Result<Launch> launch = launch_();
  if (!launch) return launch.error();
  Result<std::unique_ptr<Process>> process = Process::start(*launch);
  if (!process) return process.error();
  process_ = std::move(*process);
  reader_.emplace(legend_);
  output_.clear();
  if (const auto ended =
          read_until([&] { return reader_->greeting().has_value(); }, kPatienceToGreet)) {
    const bool has_ended =
        ended->state == probe::GameState::Exited || ended->state == probe::GameState::Crashed;
    return Error{
        has_ended
            ? fmt::format("the game {} before it printed the line 'sokoscope 1'", ended->ending)
            : "the game has not printed the line 'sokoscope 1', with which the protocol "
              "begins. Does it run an adapter, and flush its output?"};
  }
  greeting_ = *reader_->greeting();
  if (greeting_.version == external::kProtocolVersion) return {};
  process_.reset();
  return Error{fmt::format("the game speaks version {} of the protocol, and this is version {}",
                           greeting_.version, external::kProtocolVersion)};
}

Result<probe::Sight> ProtocolGame::load(const Grid& level) {
  probe::Sight sight = ask(probe::start_command(level), true, kPatienceToLoad);
  if (sight.state == probe::GameState::Hung && level.empty()) {
    return Error{
        "the game has not answered 'start' with a board and the line 'ok'. Does it flush "
        "its output?"};
  }
  return sight;
}

probe::Sight ProtocolGame::play(Input input, const Grid& expected, bool /*may_win*/) {
  probe::Sight sight = ask(probe::input_command(input), false,
                           pace_ == probe::Pace::Quick ? kQuickPatienceToMove : kPatienceToMove);
  if (sight.state == probe::GameState::Playing &&
      (sight.grid.height() != expected.height() || sight.grid.width() != expected.width())) {
    sight.state = probe::GameState::LeftLevel;
    sight.ending = "showed a board of another size";
    for (const std::string& line : last_output()) append_line(sight.output, line);
  }
  return sight;
}

probe::Sight ProtocolGame::ask(const std::string& command, bool is_new_level,
                               std::chrono::seconds patience) {
  if (!process_) return {.state = probe::GameState::Stopped};
  reader_->begin_answer(is_new_level);
  output_.clear();
  process_->write(command, patience);  // if it fails, reading tells why
  std::optional<probe::ProtocolAnswer> answer;
  if (auto ended =
          read_until([&] { return (answer = reader_->take_answer()).has_value(); }, patience)) {
    return std::move(*ended);
  }
  if (!answer->frame) {
    probe::Sight sight = end(probe::GameState::LeftLevel, "answered with no board");
    sight.claim = answer->claim;
    return sight;
  }
  on_board_(answer->frame->grid);
  return {.grid = std::move(answer->frame->grid),
          .strays = std::move(answer->frame->strays),
          .claim = answer->claim};
}

std::optional<probe::Sight> ProtocolGame::read_until(const std::function<bool()>& is_done,
                                                     std::chrono::seconds patience) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kSlice{20};
  const Clock::time_point deadline = Clock::now() + patience;
  std::optional<ProcessExit> exit;
  while (true) {
    const ProcessOutput output = process_->read(kSlice);
    take_output(output);
    if (is_done()) return std::nullopt;
    const bool is_silent = output.out.empty() && output.error.empty();
    if (exit && is_silent) break;
    if (!keep_going_()) return end(probe::GameState::Stopped, "was stopped");
    if (Clock::now() > deadline) {
      return end(probe::GameState::Hung, fmt::format("gave no answer for {} s", patience.count()));
    }
    // A child of the game may keep the pipes open after it has ended.
    if (is_silent) exit = process_->wait(output.is_end ? kSlice : std::chrono::milliseconds(0));
  }
  if (!exit->signal.empty())
    return end(probe::GameState::Crashed, fmt::format("crashed ({})", exit->signal));
  probe::Sight sight = exit->status == 0 ? end(probe::GameState::Exited, "ended")
                                         : end(probe::GameState::Crashed,
                                               fmt::format("ended with status {}", exit->status));
  sight.exit_status = exit->status;
  return sight;
}

void ProtocolGame::take_output(const ProcessOutput& output) {
  constexpr std::size_t kMostKeptOutput = 8'000;
  reader_->feed(output.out);
  output_.append(output.out).append(output.error);
  if (output_.size() > kMostKeptOutput) output_.erase(0, output_.size() - kMostKeptOutput);
}

probe::Sight ProtocolGame::end(probe::GameState state, std::string ending) {
  process_.reset();
  probe::Sight sight{.state = state, .ending = std::move(ending)};
  for (const std::string& line : last_output()) append_line(sight.output, line);
  return sight;
}

std::vector<std::string> ProtocolGame::last_output() const {
  constexpr std::size_t kMostLines = 20;
  std::vector<std::string> lines;
  trace::LogLines splitter([&](const trace::PlainLine& line) {
    const std::string text = replaced(trimmed_end(line.text), "\t", "    ");
    if (!text.empty()) lines.push_back(shortened(printable(text), 200));
  });
  splitter.feed(output_);
  splitter.finish();
  if (lines.size() > kMostLines) lines.erase(lines.begin(), lines.end() - kMostLines);
  return lines;
}

}  // namespace sokoscope

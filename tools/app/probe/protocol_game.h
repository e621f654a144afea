#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "core/probe/protocol.h"
#include "tools/app/probe/sandbox.h"

namespace sokoscope {

/// A game that speaks the line protocol on pipes. An engine may take seconds to start, so one
/// process serves many starts; a careful start, which confirms a fault, gets a new one.
class ProtocolGame final : public probe::ProbedGame {
 public:
  /// `keep_going` is asked while it waits. `on_board` gets each board that the game prints.
  ProtocolGame(FreshLaunch launch, Legend legend, std::function<bool()> keep_going,
               std::function<void(const Grid&)> on_board);

  bool takes_levels() const override { return greeting_.takes_levels; }
  bool must_show_wins() const override { return false; }
  bool has_input(Input input) const override;
  Result<probe::Sight> start(const Grid& level, probe::Pace pace) override;
  probe::Sight play(Input input, const Grid& expected, bool may_win) override;

  /// The last lines that the game has printed since the last command, safe to print.
  std::vector<std::string> last_output() const;

 private:
  Result<> launch();
  Result<probe::Sight> load(const Grid& level);
  probe::Sight ask(const std::string& command, bool is_new_level, std::chrono::seconds patience);

  /// Reads until `is_done`. Returns what became of the game, if that never holds.
  std::optional<probe::Sight> read_until(const std::function<bool()>& is_done,
                                         std::chrono::seconds patience);
  void take_output(const ProcessOutput& output);
  probe::Sight end(probe::GameState state, std::string ending);

  FreshLaunch launch_;
  Legend legend_;
  std::function<bool()> keep_going_;
  std::function<void(const Grid&)> on_board_;

  std::unique_ptr<Process> process_;
  std::optional<probe::ProtocolReader> reader_;
  external::Greeting greeting_;
  std::string output_;
  probe::Pace pace_ = probe::Pace::Careful;
  Grid own_level_;
};

}  // namespace sokoscope

#pragma once

#include <optional>
#include <string>

#include "core/model/line.h"
#include "tools/app/solve/budget.h"
#include "tools/cli/replay_choice.h"
#include "tools/cli/reports/json.h"

namespace sokoscope {

/// `--analyze` with its limits, and `--against`.
class ReplayStudy {
 public:
  explicit ReplayStudy(Arguments& arguments);
  ReplayStudy(const ReplayStudy&) = delete;
  ReplayStudy& operator=(const ReplayStudy&) = delete;

  bool is_asked_for() const { return analyzes_ || !against_.empty(); }

  /// Adds what was asked for to both forms of the report. `legal` are the moves that were made.
  Result<> run(const ChosenReplay& chosen, const Moves& legal, const LoadOptions& options,
               OnBlocked on_blocked, Json& json, std::string& text) const;

 private:
  Result<Line> load_other(const ChosenReplay& chosen, const LoadOptions& options,
                          OnBlocked on_blocked) const;
  void analyze(const Line& line, Json& json, std::string& text) const;

  bool analyzes_ = false;
  SearchBudget budget_;
  std::string against_;
  int against_list_ = 1;
};

}  // namespace sokoscope

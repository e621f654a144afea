#pragma once

#include <string>
#include <vector>

namespace sokoscope {

/// What the user is told: one line in the status bar, and errors above the board.
class Messages {
 public:
  /// Shown until the next action. `notify` also writes it to the log.
  void set_status(std::string text) { status_ = std::move(text); }
  void notify(std::string text);
  const std::string& status() const { return status_; }

  /// Logged, and shown until dismissed.
  void error(std::string text);
  void dismiss_errors() { errors_.clear(); }
  const std::vector<std::string>& errors() const { return errors_; }

 private:
  std::string status_;
  std::vector<std::string> errors_;
};

}  // namespace sokoscope

#pragma once

#include <sys/types.h>
#include <termios.h>

#include <string>

#include "tests/support/scratch.h"

namespace sokoscope {

/// `sokoscope COMMAND FILE` in a terminal of 12 rows and 80 columns, with its data in the folder.
class PseudoTerminal {
 public:
  explicit PseudoTerminal(const Scratch& scratch, const char* command = "play",
                          const char* file = "pack.xsb");
  PseudoTerminal(const PseudoTerminal&) = delete;
  ~PseudoTerminal();

  void type(std::string_view keys) const;
  void send(int signal) const;
  void resize(int rows, int columns) const;

  /// Waits until the screen holds the text, or for a minute.
  bool shows(std::string_view text);
  std::string screen() const;

  /// Waits for the program to end or stop, and gives the status from `waitpid`.
  int wait();

  /// All that the program has written so far.
  const std::string& output() const { return output_; }
  bool is_as_it_was() const;

 private:
  bool read(int milliseconds);

  int outer_ = -1;
  int inner_ = -1;
  pid_t program_ = 0;
  termios mode_{};
  std::string output_;
};

}  // namespace sokoscope

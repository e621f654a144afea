#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sokoscope {

enum class OutputStream : std::uint8_t { Standard, Errors };

/// Whether the stream is a terminal that takes escape codes, and NO_COLOR is not set.
bool shows_colour(OutputStream stream);

struct TerminalSize {
  int rows = 24;
  int columns = 80;

  bool operator==(const TerminalSize&) const = default;
};

/// The terminal on standard input and output, key by key and on its alternate screen. It is put
/// back as it was when the object ends, and when a signal ends or stops the program. One at a time.
class Terminal {
 public:
  static bool is_available();

  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  static TerminalSize size();

  /// Writes the lines that differ from those shown, all at once, so that nothing flickers.
  void show(std::vector<std::string> lines);

  /// Waits for input. Empty where the screen must be drawn again; none once the terminal is gone.
  static std::optional<std::string> read();

 private:
  std::vector<std::string> shown_;
};

}  // namespace sokoscope

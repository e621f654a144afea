#include "tools/host/process.h"

#include "core/text/strings.h"
#include "tools/host/windows/child.h"
#include "tools/host/windows/pipe.h"

namespace sokoscope {
namespace {

class PipedProcess final : public Process {
 public:
  Result<> start(const Launch& launch) {
    if (!in_.is_open() || !out_.is_open() || !error_.is_open()) {
      return system_error("make a pipe", {});
    }
    Result<ChildJob> child = ChildJob::start(
        launch,
        std::array{in_.childs_end().get(), out_.childs_end().get(), error_.childs_end().get()});
    if (!child) return child.error();
    child_.emplace(std::move(*child));
    for (Pipe* pipe : {&in_, &out_, &error_}) pipe->childs_end().close();
    return {};
  }

  bool write(std::string_view bytes, std::chrono::milliseconds patience) override {
    return in_.write(bytes, patience);
  }

  void close_input() override { in_.close(); }

  ProcessOutput read(std::chrono::milliseconds patience) override {
    Pipe::wait_for_any({&out_, &error_}, patience);
    return {out_.read(), error_.read(), !out_.is_open() && !error_.is_open()};
  }

  std::optional<ProcessExit> wait(std::chrono::milliseconds patience) override {
    return child_->wait(patience);
  }

 private:
  Pipe in_{Pipe::Flow::ToChild};
  Pipe out_{Pipe::Flow::FromChild};
  Pipe error_{Pipe::Flow::FromChild};
  std::optional<ChildJob> child_;
};

}  // namespace

Result<std::unique_ptr<Process>> Process::start(const Launch& launch) {
  auto process = std::make_unique<PipedProcess>();
  if (const Result<> started = process->start(launch); !started) return started.error();
  return std::unique_ptr<Process>(std::move(process));
}

// CommandLineToArgvW knows no single quotes, which are the easy way to nest some in an argument.
Result<std::vector<std::string>> split_command(std::string_view command) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (const char c : command) {
    if (quote == 0 && is_white(c)) {
      is_in_word = false;
      continue;
    }
    const bool is_first = !std::exchange(is_in_word, true);
    if (is_first) words.emplace_back();
    if (quote == 0 ? c == '"' || (c == '\'' && is_first) : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) return Error{"a quote in the command is not closed"};
  if (words.empty()) return Error{"the command is empty"};
  return words;
}

}  // namespace sokoscope

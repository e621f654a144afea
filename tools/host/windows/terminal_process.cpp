#include "tools/host/terminal_process.h"

#include "tools/host/windows/child.h"
#include "tools/host/windows/pipe.h"

namespace sokoscope {
namespace {

/// ConPTY: the console draws for the program, whichever calls that uses, and tells us what it shows
/// in escape codes.
class PseudoConsoleProcess final : public TerminalProcess {
 public:
  PseudoConsoleProcess() = default;
  PseudoConsoleProcess(const PseudoConsoleProcess&) = delete;
  PseudoConsoleProcess& operator=(const PseudoConsoleProcess&) = delete;
  ~PseudoConsoleProcess() override {
    child_.reset();
    // A console does not close while it has output that could still be read.
    screen_.close();
    keys_.close();
    if (console_ != nullptr) ClosePseudoConsole(console_);
  }

  Result<> start(const Launch& launch, TerminalSize size) {
    constexpr std::string_view kOpening = "open a pseudo-console";
    if (!keys_.is_open() || !screen_.is_open()) return system_error(kOpening, {});
    const HRESULT opened =
        CreatePseudoConsole({static_cast<SHORT>(size.columns), static_cast<SHORT>(size.rows)},
                            keys_.childs_end().get(), screen_.childs_end().get(), 0, &console_);
    if (FAILED(opened)) return system_error(kOpening, {}, HRESULT_CODE(opened));
    Result<ChildJob> child = ChildJob::start(launch, console_);
    if (!child) return child.error();
    child_.emplace(std::move(*child));
    for (Pipe* pipe : {&keys_, &screen_}) pipe->childs_end().close();
    return {};
  }

  void write(std::string_view bytes) override { keys_.write(bytes, {}); }

  std::string read(std::chrono::microseconds patience) override {
    if (!screen_.is_open()) Sleep(timeout_of(patience));
    Pipe::wait_for_any({&screen_}, patience);
    return screen_.read();
  }

  std::optional<ProcessExit> exit() override { return child_->wait({}); }

  /// Windows does not tell what a thread waits for.
  ProcessActivity activity() override {
    const std::chrono::nanoseconds used = child_->processor_time();
    return {.is_running = std::exchange(used_, used) != used,
            .has_timer = true,
            .processor_time = used};
  }

 private:
  Pipe keys_{Pipe::Flow::ToChild};
  Pipe screen_{Pipe::Flow::FromChild};
  HPCON console_ = nullptr;
  std::optional<ChildJob> child_;
  std::chrono::nanoseconds used_{};
};

}  // namespace

Result<std::unique_ptr<TerminalProcess>> TerminalProcess::start(Launch launch, TerminalSize size) {
  launch.environment.emplace("TERM", "xterm-256color");
  auto process = std::make_unique<PseudoConsoleProcess>();
  if (const Result<> started = process->start(launch, size); !started) return started.error();
  return std::unique_ptr<TerminalProcess>(std::move(process));
}

}  // namespace sokoscope

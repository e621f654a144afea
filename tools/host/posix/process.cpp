#include "tools/host/process.h"

#include <fcntl.h>
#include <poll.h>

#include <csignal>

#include "core/text/strings.h"
#include "tools/host/posix/child.h"
#include "tools/host/posix/descriptor.h"

namespace sokoscope {
namespace {

struct Pipe {
  Pipe() {
    if (std::array<int, 2> ends{}; ::pipe2(ends.data(), O_CLOEXEC) == 0) {
      reading = Descriptor(ends[0]);
      writing = Descriptor(ends[1]);
    }
  }

  Descriptor reading;
  Descriptor writing;
};

/// As `write`, but a reader that has gone is an error, and not the end of this program.
ssize_t write_without_sigpipe(int descriptor, std::string_view bytes) {
  sigset_t broken_pipe;
  sigset_t usual;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  ::pthread_sigmask(SIG_BLOCK, &broken_pipe, &usual);
  const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
  const int cause = errno;
  const timespec at_once{};
  if (written < 0 && cause == EPIPE) ::sigtimedwait(&broken_pipe, nullptr, &at_once);
  ::pthread_sigmask(SIG_SETMASK, &usual, nullptr);
  errno = cause;
  return written;
}

/// Closes the stream at its end.
std::string read_ready(const pollfd& polled, Descriptor& stream) {
  if (polled.revents == 0) return {};
  std::string bytes(1 << 16, '\0');
  const ssize_t count = ::read(stream.get(), bytes.data(), bytes.size());
  if (count == 0 || (count < 0 && errno != EINTR)) stream.close();
  bytes.resize(std::max<ssize_t>(count, 0));
  return bytes;
}

class PipedProcess final : public Process {
 public:
  PipedProcess(Child child, Descriptor in, Descriptor out, Descriptor error)
      : child_(std::move(child)),
        in_(std::move(in)),
        out_(std::move(out)),
        error_(std::move(error)) {
    ::fcntl(in_.get(), F_SETFL, O_NONBLOCK);
  }

  bool write(std::string_view bytes, std::chrono::milliseconds patience) override {
    while (in_ && !bytes.empty()) {
      pollfd input{.fd = in_.get(), .events = POLLOUT};
      if (::poll(&input, 1, static_cast<int>(patience.count())) == 0) return false;
      const ssize_t written = write_without_sigpipe(in_.get(), bytes);
      if (written < 0 && errno != EINTR && errno != EAGAIN) return false;
      if (written > 0) bytes.remove_prefix(written);
    }
    return bytes.empty();
  }

  void close_input() override { in_.close(); }

  ProcessOutput read(std::chrono::milliseconds patience) override {
    std::array<pollfd, 2> streams{{{out_.get(), POLLIN}, {error_.get(), POLLIN}}};
    if (out_ || error_) ::poll(streams.data(), streams.size(), static_cast<int>(patience.count()));
    return {read_ready(streams[0], out_), read_ready(streams[1], error_), !out_ && !error_};
  }

  std::optional<ProcessExit> wait(std::chrono::milliseconds patience) override {
    return child_.wait(patience);
  }

 private:
  Child child_;
  Descriptor in_;
  Descriptor out_;
  Descriptor error_;
};

}  // namespace

Result<std::unique_ptr<Process>> Process::start(const Launch& launch) {
  Pipe in;
  Pipe out;
  Pipe error;
  if (!in.reading || !out.reading || !error.reading) return system_error("make a pipe", {});
  Result<Child> child =
      Child::start(launch, {in.reading.get(), out.writing.get(), error.writing.get()});
  if (!child) return child.error();
  return std::unique_ptr<Process>(std::make_unique<PipedProcess>(
      std::move(*child), std::move(in.writing), std::move(out.reading), std::move(error.reading)));
}

// wordexp(3) would expand variables and wildcards as well.
Result<std::vector<std::string>> split_command(std::string_view command) {
  std::vector<std::string> words;
  bool is_in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char c = command[at];
    if (quote == 0 && is_white(c)) {
      is_in_word = false;
      continue;
    }
    if (!std::exchange(is_in_word, true)) words.emplace_back();
    const bool escapes = c == '\\' && at + 1 < command.size() &&
                         (quote == 0 || (quote == '"' && holds("\"\\$`", command[at + 1])));
    if (escapes) {
      words.back() += command[++at];
    } else if (quote == 0 ? holds("\"'", c) : c == quote) {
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

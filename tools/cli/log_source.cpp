#include "tools/cli/log_source.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <optional>

#include "core/model/limits.h"
#include "tools/app/text/files.h"
#include "tools/app/text/gzip.h"
#include "tools/cli/console.h"

namespace sokoscope {
namespace {

/// The bytes of a pipe or a growing file, as they come.
class LogStream {
 public:
  enum class Event : std::uint8_t { Bytes, Quiet, BegunAgain, End, Failure };

  explicit LogStream(const LogSource& source) : source_(source) { open(); }
  LogStream(const LogStream&) = delete;
  ~LogStream() { ::close(descriptor_); }

  /// Waits a tenth of a second at most.
  Event next(std::string& bytes) {
    constexpr int kPatience = 100;
    if (descriptor_ < 0) return Event::Failure;
    if (is_followed_ && has_begun_again()) {
      ::close(descriptor_);
      open();
      return Event::BegunAgain;
    }
    pollfd input{.fd = descriptor_, .events = POLLIN};
    if (::poll(&input, 1, kPatience) <= 0) return Event::Quiet;
    bytes.resize(1 << 16);
    const ssize_t count = ::read(descriptor_, bytes.data(), bytes.size());
    if (count < 0) return errno == EINTR || errno == EAGAIN ? Event::Quiet : Event::Failure;
    bytes.resize(count);
    offset_ += count;
    tail_ += bytes;
    tail_.erase(0, tail_.size() - std::min<std::size_t>(tail_.size(), 4096));
    if (count > 0) return Event::Bytes;
    if (!is_followed_) return Event::End;
    ::poll(nullptr, 0, kPatience);
    return Event::Quiet;
  }

 private:
  void open() {
    const bool is_input = source_.path == "-";
    descriptor_ = is_input ? ::dup(STDIN_FILENO)
                           : ::open(source_.path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    is_followed_ = source_.follows && !is_input && descriptor_ >= 0 &&
                   ::fstat(descriptor_, &opened_) == 0 && S_ISREG(opened_.st_mode);
    offset_ = 0;
    tail_.clear();
  }

  /// A game that starts again may have written past the old end before we look, so the size alone
  /// does not tell.
  bool has_begun_again() const {
    struct stat named {};
    if (::stat(source_.path.c_str(), &named) == 0 && named.st_ino != opened_.st_ino) return true;
    std::string now(tail_.size(), '\0');
    return ::pread(descriptor_, now.data(), now.size(), offset_ - std::ssize(now)) !=
               std::ssize(now) ||
           now != tail_;
  }

  const LogSource& source_;
  int descriptor_ = -1;
  struct stat opened_ {};
  bool is_followed_ = false;
  off_t offset_ = 0;
  std::string tail_;  ///< the bytes before `offset_`
};

Result<Trace> read_whole_log(const std::string& bytes, const LogSource& source,
                             const TraceOptions& options) {
  const Result<DecodedText> decoded = decode(bytes, source.encoding);
  if (decoded) return read_trace(decoded->text, options);
  if (decoded.error().kind != ErrorKind::Binary) return decoded.error();
  // A game that prints a cell it never set puts zero bytes in its log.
  Result<Trace> trace = read_trace(bytes, options);
  if (!trace) return decoded.error();
  return trace;
}

bool needs_decoding(std::string_view start) {
  return is_gzip(start) || start.starts_with('\xff') || start.starts_with('\xfe') ||
         start.substr(0, 2).find('\0') != start.npos;
}

Result<Trace> watch_log(const LogSource& source, const TraceOptions& options,
                        const OnTraceGrowth& on_growth) {
  using Event = LogStream::Event;
  const InterruptWatch watch;
  LogStream stream(source);
  TraceReader reader(options);
  std::optional<std::string> undecoded;
  bool is_at_start = true;
  std::string bytes;
  for (Event event = Event::Quiet; event != Event::End && !watch.token().stop_requested();) {
    event = stream.next(bytes);
    if (event == Event::Failure) {
      return Error{fmt::format("cannot read the file: {}", std::strerror(errno))};
    }
    if (event == Event::Quiet) reader.pause();
    if (event == Event::BegunAgain) {
      reader = TraceReader(options);
      undecoded.reset();
      is_at_start = true;
    }
    if (event == Event::Bytes) {
      if (is_at_start && (!source.encoding.empty() || needs_decoding(bytes))) {
        undecoded.emplace();
        if (source.follows)
          warn({"only a log in UTF-8 is judged as it grows; this one, at Ctrl+C"});
      }
      is_at_start = false;
      if (undecoded) {
        if (undecoded->append(bytes).size() > kMaxFileBytes) return file_too_large();
      } else if (const Result<> fed = reader.feed(bytes); !fed) {
        return fed.error();
      }
    }
    on_growth(reader.trace(), event == Event::BegunAgain);
  }
  if (undecoded) return read_whole_log(*undecoded, source, options);
  if (const Result<> finished = reader.finish(); !finished) return finished.error();
  return std::move(reader).trace();
}

}  // namespace

Result<Trace> read_log(const LogSource& source, const TraceOptions& options,
                       const OnTraceGrowth& on_growth) {
  std::error_code ignored;
  const bool is_live =
      source.follows || source.path == "-" || std::filesystem::is_fifo(source.path, ignored);
  const Result<std::string> bytes = is_live ? std::string() : read_bytes(source.path);
  if (!bytes) return bytes.error();
  Result<Trace> trace =
      is_live ? watch_log(source, options, on_growth) : read_whole_log(*bytes, source, options);
  if (!trace) return in_file(trace.error(), source.path);
  on_growth(*trace, false);
  return trace;
}

}  // namespace sokoscope

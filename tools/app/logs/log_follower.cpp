#include "tools/app/logs/log_follower.h"

#include <utility>

#include "tools/host/files.h"

namespace sokoscope {

LogFollower::LogFollower(std::filesystem::path path, LogReading reading, std::string read_before)
    : path_(std::move(path)),
      reading_(std::move(reading)),
      read_before_(std::move(read_before)),
      reader_(reading_) {}

Result<LogFollower::Change> LogFollower::poll(std::chrono::milliseconds patience) {
  constexpr int kMostChunks = 256;  // so that a game that never pauses cannot hold the caller
  if (!stream_) {
    Result<std::unique_ptr<ByteStream>> opened = ByteStream::open(path_, read_before_);
    if (!opened) return opened.error();
    stream_ = std::move(*opened);
  }
  Change change = Change::None;
  std::string bytes;
  for (int chunk = 0; chunk < kMostChunks; ++chunk) {
    const Result<ByteStream::Event> event =
        stream_->next(bytes, chunk == 0 ? patience : std::chrono::milliseconds());
    if (!event) return event.error();
    if (*event == ByteStream::Event::Restarted) {
      reader_ = LogReader(reading_);
      read_before_.clear();
      has_failed_ = false;
      change = Change::Restarted;
    } else if (*event == ByteStream::Event::Bytes) {
      if (const Result<> taken = take(bytes); !taken) return in_file(taken.error(), path_);
      if (change == Change::None && !has_failed_) change = Change::Grown;
    } else if (chunk > 0) {
      break;
    } else if (*event == ByteStream::Event::End) {
      return Change::Ended;
    } else {
      const int last_frame = trace().last_frame();
      reader_.pause();
      return trace().last_frame() == last_frame ? Change::None : Change::Grown;
    }
  }
  return change;
}

Result<> LogFollower::take(std::string_view bytes) {
  bytes_read_ += std::ssize(bytes);
  if (has_failed_) return {};
  Result<> fed = reader_.feed(std::exchange(read_before_, {}).append(bytes));
  has_failed_ = !fed;
  return fed;
}

Result<trace::Trace> LogFollower::finish() && {
  const Result<> taken = take({});
  Result<trace::Trace> trace = taken ? std::move(reader_).finish() : taken.error();
  if (!trace) return in_file(trace.error(), path_);
  return trace;
}

}  // namespace sokoscope

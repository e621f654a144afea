#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "tools/app/logs/log_reader.h"
#include "tools/host/byte_stream.h"

namespace sokoscope {

/// Reads a log while a game writes it, each byte once: a file, a pipe or `-`. For one thread at a
/// time. Its errors have their `file` filled in.
class LogFollower {
 public:
  enum class Change : std::uint8_t {
    None,
    Grown,      ///< bytes have come, or a frame that was waiting has been taken
    Restarted,  ///< the file was replaced or written anew, and the trace has begun again
    Ended,      ///< a pipe was closed: call `finish`
  };

  /// `read_before` is what the caller has read of the file; that is not read from the disk again.
  LogFollower(std::filesystem::path path, LogReading reading, std::string read_before = {});

  /// Takes in what has come, waiting no longer than `patience` for the first of it. After an error
  /// it takes nothing more until the file restarts.
  Result<Change> poll(std::chrono::milliseconds patience = {});

  const trace::Trace& trace() const { return reader_.trace(); }

  /// By this object, from the disk.
  std::int64_t bytes_read() const { return bytes_read_; }

  Result<trace::Trace> finish() &&;

 private:
  Result<> take(std::string_view bytes);

  std::filesystem::path path_;
  LogReading reading_;
  std::string read_before_;  ///< parsed only once the file grows, as most never do
  std::unique_ptr<ByteStream> stream_;
  LogReader reader_;
  bool has_failed_ = false;
  std::int64_t bytes_read_ = 0;
};

}  // namespace sokoscope

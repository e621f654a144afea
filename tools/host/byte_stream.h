#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/model/result.h"

namespace sokoscope {

/// The bytes of a pipe or a growing file, as they come.
class ByteStream {
 public:
  enum class Event : std::uint8_t {
    Bytes,
    Quiet,      ///< nothing has come, but more may
    Restarted,  ///< the file was replaced or written anew; what follows is from its start
    End,        ///< of a pipe or standard input; a file has none
  };

  /// The path `-` is standard input. A file goes on after `read_before`, if it still starts so.
  static Result<std::unique_ptr<ByteStream>> open(const std::filesystem::path& path,
                                                  std::string_view read_before = {});

  virtual ~ByteStream() = default;

  /// Waits no longer than `patience`. For Event::Bytes, `bytes` holds them.
  virtual Result<Event> next(std::string& bytes, std::chrono::milliseconds patience) = 0;
};

}  // namespace sokoscope

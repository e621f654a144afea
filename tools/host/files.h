#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "core/model/limits.h"
#include "core/model/result.h"

namespace sokoscope {

// Every error from here has its `file` filled in.

/// `error` with `path` as its file.
inline Error in_file(Error error, const std::filesystem::path& path) {
  error.file = path.string();
  return error;
}

/// The refusal of a file that is past kMaxFileBytes.
inline Error file_too_large() {
  return {.message = "the file is past the limit of " + std::to_string(kMaxFileBytes >> 20) +
                     " MiB, counted after unzipping",
          .kind = ErrorKind::OverLimit};
}

/// The path `-` is standard input. Fails past kMaxFileBytes.
Result<std::string> read_bytes(const std::filesystem::path& path);

/// Whatever happens, the file holds either its old bytes or all the new ones. A symbolic link is
/// followed, permissions and group are kept, and a read-only file is refused. The folder must
/// exist. A device, a pipe or an open stream such as `/dev/stdout` is written to, never replaced.
///
/// `may_replace` is asked at the last moment, once the new bytes are on disk; its error leaves the
/// file as it is.
Result<> write_atomically(const std::filesystem::path& path, std::string_view bytes,
                          const std::function<Result<>()>& may_replace = {});

/// Makes an empty file, which no other program can have made at the same time. False where the name
/// is taken.
Result<bool> create_new_file(const std::filesystem::path& path);

/// Shell wildcards, in any letter case. `*` matches across folders too.
bool matches_glob(const std::filesystem::path& path, const std::string& glob);

}  // namespace sokoscope

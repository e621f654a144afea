#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
/// file as it is. The folder is locked from then until the file is in place, so of two programs
/// that ask, the second sees what the first wrote.
Result<> write_atomically(const std::filesystem::path& path, std::string_view bytes,
                          const std::function<Result<>()>& may_replace = {});

/// Makes an empty file, which no other program can have made at the same time. False where the name
/// is taken.
Result<bool> create_new_file(const std::filesystem::path& path);

/// One spelling for all paths to a file: absolute, through links, and in the letter case that it
/// has on disk. None where there is no such file.
std::optional<std::filesystem::path> real_path(const std::filesystem::path& path);

/// The paths that an argument with `*` or `?` stands for, where the shell leaves that to programs,
/// as on Windows. Elsewhere, and where nothing matches, the argument itself.
std::vector<std::string> expand_wildcards(const std::string& argument);

/// Shell wildcards, in any letter case. `*` matches across folders too.
bool matches_glob(const std::filesystem::path& path, const std::string& glob);

}  // namespace sokoscope

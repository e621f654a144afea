#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "tools/app/text/encoding.h"

namespace sokoscope {

// Every error from here has its `file` filled in.

/// `error` with `path` as its file.
Error in_file(Error error, const std::filesystem::path& path);

/// The path `-` is standard input. Fails past kMaxFileBytes.
Result<std::string> read_bytes(const std::filesystem::path& path);

/// `read_bytes`, then `decode`.
Result<DecodedText> read_text(const std::filesystem::path& path, std::string_view encoding = {});

/// Whatever happens, the file holds either its old bytes or all the new ones. A symbolic link is
/// followed, permissions are kept, and a read-only file is refused. The folder must exist.
Result<> write_atomically(const std::filesystem::path& path, std::string_view bytes);

/// `encode`, then `write_atomically`. To save a pack, pass the text from `rewrite_pack` and the
/// encoding that it was read in.
Result<> write_text(const std::filesystem::path& path, std::string_view text,
                    const Encoding& encoding = {});

/// Makes the folder and its parents, where they are missing.
Result<> make_folder(const std::filesystem::path& path);

}  // namespace sokoscope

#include "tools/app/text/gzip.h"

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

#include "core/model/limits.h"
#include "tools/host/files.h"

namespace sokoscope {
namespace {

constexpr int kGzipWindow = MAX_WBITS + 16;

/// Returns how many bytes there are, and appends them to `out` if there is one.
Result<std::size_t> inflate_members(std::string_view bytes, std::string* out) {
  z_stream stream{};
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  std::array<char, 1 << 16> chunk{};
  for (std::size_t size = 0;;) {
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = chunk.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) {
      return Error{fmt::format("the gzip data is broken: {}",
                               stream.msg != nullptr ? stream.msg : "it is cut short")};
    }
    const std::size_t got = chunk.size() - stream.avail_out;
    if ((size += got) > kMaxFileBytes) return file_too_large();
    if (out != nullptr) out->append(chunk.data(), got);
    if (status != Z_STREAM_END) continue;
    if (!is_gzip(bytes.substr(bytes.size() - stream.avail_in))) return size;
    inflateReset(&stream);
  }
}

}  // namespace

Result<std::string> unzipped(std::string_view bytes) {
  const Result<std::size_t> size = inflate_members(bytes, nullptr);
  if (!size) return size.error();
  std::string out;
  out.reserve(*size);
  if (const Result<std::size_t> again = inflate_members(bytes, &out); !again) return again.error();
  return out;
}

std::string zipped(std::string_view bytes) {
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, kGzipWindow, 8,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, deflateEnd);
  std::string out(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  deflate(&stream, Z_FINISH);
  out.resize(stream.total_out);
  return out;
}

}  // namespace sokoscope

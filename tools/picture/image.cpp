#include "tools/picture/image.h"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstring>

namespace sokoscope {

Image resized(const Image& image, int width, int height) {
  Image scaled(width, height);
  stbir_resize_uint8_srgb(
      reinterpret_cast<const unsigned char*>(image.pixels().data()), image.width(), image.height(),
      0, reinterpret_cast<unsigned char*>(scaled.pixels().data()), width, height, 0, 4, 3, 0);
  return scaled;
}

std::string encode_png(const Image& image) {
  std::string bytes;
  const auto append = [](void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
  };
  stbi_write_png_to_func(append, &bytes, image.width(), image.height(), 4, image.pixels().data(),
                         0);
  // A text chunk, with its length and checksum, marks the file as one that a later run may replace.
  using std::string_view_literals::operator""sv;
  constexpr auto kSoftware = "\0\0\0\x1ctEXtSoftware\0Made with Sokoscope\x6f\xc2\xde\x6d"sv;
  constexpr std::size_t kHeaderBytes = 33;
  if (bytes.size() > kHeaderBytes) bytes.insert(kHeaderBytes, kSoftware);
  return bytes;
}

Result<Image> decode_image(std::string_view bytes) {
  constexpr int kLongestSide = 16'384;
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  const int size = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(data, size, &width, &height, nullptr) &&
      std::max(width, height) > kLongestSide) {
    return Error{fmt::format("the picture is over the limit of {} pixels a side", kLongestSide)};
  }
  unsigned char* pixels = stbi_load_from_memory(data, size, &width, &height, nullptr, 4);
  if (pixels == nullptr) return Error{fmt::format("not a picture: {}", stbi_failure_reason())};
  Image image(width, height);
  std::memcpy(image.pixels().data(), pixels, image.pixels().size_bytes());
  stbi_image_free(pixels);
  return image;
}

}  // namespace sokoscope

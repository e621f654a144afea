// Run by the build: `write_icon SIZE OUT.png`, or `write_icon all OUT.ico` for Windows.

#include <array>
#include <cstdlib>
#include <fstream>

#include "tools/picture/tiles.h"

namespace {

std::string icon_png(int size) { return sokoscope::encode_png(sokoscope::draw_icon(size)); }

/// An ICO file is a table of PNG pictures, with its numbers low byte first.
std::string icon_of_all_sizes() {
  constexpr std::array<std::size_t, 8> kSizes{16, 20, 24, 32, 40, 48, 64, 256};
  std::string table;
  std::string pictures;
  const auto put = [&](int bytes, std::size_t number) {
    for (int byte = 0; byte < bytes; ++byte) table += static_cast<char>(number >> 8 * byte);
  };
  put(2, 0);
  put(2, 1);  // an icon, and not a cursor
  put(2, kSizes.size());
  for (const std::size_t size : kSizes) {
    const std::string picture = icon_png(static_cast<int>(size));
    put(1, size);  // 256 is written as 0
    put(1, size);
    put(2, 0);   // no palette
    put(2, 1);   // planes
    put(2, 32);  // bits of a pixel
    put(4, picture.size());
    put(4, 6 + 16 * kSizes.size() + pictures.size());
    pictures += picture;
  }
  return table + pictures;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return EXIT_FAILURE;
  const int size = std::atoi(argv[1]);
  std::ofstream file(argv[2], std::ios::binary);
  file << (size > 0 ? icon_png(size) : icon_of_all_sizes()) << std::flush;
  return file ? EXIT_SUCCESS : EXIT_FAILURE;
}

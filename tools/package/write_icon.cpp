// Run by the build: `write_icon SIZE OUT.png`.

#include <cstdlib>
#include <fstream>

#include "tools/picture/tiles.h"

int main(int argc, char** argv) {
  if (argc != 3) return EXIT_FAILURE;
  std::ofstream file(argv[2], std::ios::binary);
  file << sokoscope::encode_png(sokoscope::draw_icon(std::atoi(argv[1]))) << std::flush;
  return file ? EXIT_SUCCESS : EXIT_FAILURE;
}

#pragma once

#include <memory>
#include <string_view>

#include "tools/picture/image.h"

namespace sokoscope {

/// Lines of text in the system's fonts, each character in the first font that has it. Where there
/// is no font at all, nothing is drawn.
class Lettering {
 public:
  Lettering();
  ~Lettering();

  /// `size` pixels to the em, with an ellipsis where it would be wider than `most_width`. The image
  /// is as wide as the text, and one and a half ems high.
  Image line(std::string_view text, int size, int most_width, Colour colour);

  /// One bold character, in an image no larger than its ink.
  Image capital(char character, int size, Colour colour);

 private:
  class Fonts;
  std::unique_ptr<Fonts> fonts_;
};

}  // namespace sokoscope

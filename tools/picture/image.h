#pragma once

#include <string>
#include <string_view>

#include "core/image/image.h"
#include "core/model/result.h"

namespace sokoscope {

Image resized(const Image& image, int width, int height);

std::string encode_png(const Image& image);

/// PNG, JPEG, BMP or GIF.
Result<Image> decode_image(std::string_view bytes);

}  // namespace sokoscope

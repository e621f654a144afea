#pragma once

#include <string>

#include "core/model/result.h"

namespace sokoscope {

/// The error's text, and what the user can do about it in the window.
std::string text_with_advice(const Error& error);

}  // namespace sokoscope

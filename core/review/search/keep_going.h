#pragma once

#include <functional>

namespace sokoscope {

/// Asked now and then by long work, which gives up once it is false. Empty for never.
using KeepGoing = std::function<bool()>;

}  // namespace sokoscope

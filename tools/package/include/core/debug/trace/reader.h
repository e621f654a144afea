#pragma once

// The path and the names that the manuals of 0.1 and 0.2 give for core/trace/reader.h.

#include "core/trace/reader.h"

namespace sokoscope {
using namespace trace;
}

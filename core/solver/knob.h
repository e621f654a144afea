#pragma once
#include <cstdlib>
#define KNOB(name, value) ([] { static const long v = std::getenv(#name) ? std::atol(std::getenv(#name)) : (value); return static_cast<int>(v); }())

#pragma once

#include <string>

#include "core/model/result.h"
#include "core/trace/trace.h"

namespace sokoscope {

// The library says how a log may have been misread. These name the flag of `trace` that mends it.

/// Sentences; empty where there is no advice.
std::string advice_with_flags(const trace::Fault& fault);
std::string advice_with_flags(const trace::Unchecked& unchecked);

/// As `with_advice`, for an error from reading a log.
Error with_trace_advice(Error error);

}  // namespace sokoscope

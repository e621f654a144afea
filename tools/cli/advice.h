#pragma once

#include <string>

#include "core/lint/rule.h"
#include "tools/app/check/run.h"

namespace sokoscope {

// The library says what is wrong. These add which flag or command mends it.

/// The advice becomes part of the message and the kind becomes Other, so it is never added twice.
Error with_advice(Error error);
void add_advice(Report& report);

/// The flag of the limit that a search ran into.
std::string_view flag_of_limit(Shortage shortage);

/// Says on standard error which legend was worked out, as a flag that can be pasted.
void tell_inferred_legend(const Legend& legend);

/// For a command that gives no findings.
void warn_of_doubts(const Level& level, const std::filesystem::path& file);

/// The rule's explanation, and the flags that have to do with it.
std::string explanation_of(const Rule& rule);

}  // namespace sokoscope

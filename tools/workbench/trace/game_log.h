#pragma once

#include <functional>
#include <string>

#include "core/trace/trace.h"
#include "tools/workbench/shell/dialogs.h"

namespace sokoscope {

/// Asks how a log is to be read, starting from `options`.
Form log_options_form(const std::string& name, const trace::TraceOptions& options,
                      std::function<void(const trace::TraceOptions&)> then);

/// A sentence that names the field of that form.
std::string advice_with_field(const trace::TraceAdvice& advice);

/// The frames that lead up to `frame`, as a log for a bug report.
std::string repro_of(const trace::Trace& trace, int frame);

}  // namespace sokoscope

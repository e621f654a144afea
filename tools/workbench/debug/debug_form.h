#pragma once

#include <string>

#include "tools/app/probe/run.h"
#include "tools/workbench/shell/dialogs.h"

namespace sokoscope {

/// The fields of Debug a Game, as they are the first time.
Form::Fields empty_debug_fields();

/// An error names the field.
Result<ProbeOptions> probe_options_in(const Form::Fields& fields);

/// The fields, with one more start key, or with that meaning for a tile in the legend.
Form::Fields with_start_key(Form::Fields fields, std::string_view key);
Form::Fields with_tile_named(Form::Fields fields, const std::string& name, Flags meaning);

/// What to give in which field, in a sentence.
std::string field_for(screen::Remedy remedy);

}  // namespace sokoscope

#pragma once

#include <string>

#include "core/pixels/tile_sheet.h"
#include "core/probe/report.h"
#include "core/screen/hints.h"

namespace sokoscope {

/// What was learned, the faults, and the situations that were not reached.
std::string probe_text(const probe::Report& report, const pixels::TileSheet& sheet);

/// The board by the tiles' names, and what each was taken for; on a terminal, with its picture.
std::string tiles_text(const pixels::TileSheet& sheet);

void print_probe_json(const probe::Report& report);

/// What follows the error: the game's screen, what was tried and the flags that would help.
std::string failure_text(const screen::ProbeFailure& failure);

}  // namespace sokoscope

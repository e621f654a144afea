#pragma once

#include "tools/workbench/model/background.h"

namespace sokoscope {

/// Takes in finished work, lets time pass up to `now` (in seconds), and starts the work that the
/// latest changes call for. Says whether there is anything new to draw.
bool heartbeat(Workbench& workbench, double now);

/// How long the next heartbeat can wait, if no input comes.
double seconds_until_heartbeat(const Workbench& workbench);

/// Beats, without letting time pass, until no work is left.
void finish_work(Workbench& workbench);

}  // namespace sokoscope

#pragma once

#include <functional>

namespace sokoscope {

/// Calls `work` for each index below `count`, on `jobs` threads (0 for one a core) of which the
/// caller's is one. A thread takes `batch` indices at a time. What `work` throws is thrown again
/// here.
void for_each_in_parallel(int count, int jobs, int batch, const std::function<void(int)>& work);

}  // namespace sokoscope

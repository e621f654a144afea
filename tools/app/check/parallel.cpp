#include "tools/app/check/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "tools/host/system.h"

namespace sokoscope {

void for_each_in_parallel(int count, int jobs, int batch, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  std::once_flag first_failure;
  std::exception_ptr failure;
  const auto take_batches = [&] {
    try {
      for (int begin = next.fetch_add(batch); begin < count; begin = next.fetch_add(batch)) {
        for (int index = begin; index < std::min(begin + batch, count); ++index) work(index);
      }
    } catch (...) {
      std::call_once(first_failure, [&] { failure = std::current_exception(); });
      next = count;
    }
  };
  const int threads = std::min(jobs > 0 ? jobs : core_count(), (count + batch - 1) / batch);
  std::vector<std::jthread> others;
  try {
    while (std::ssize(others) + 1 < threads) others.emplace_back(take_batches);
  } catch (const std::system_error&) {
    // The system gives no more threads; those that there are do all the work.
  }
  take_batches();
  others.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace sokoscope

#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>

#include "tools/workbench/shell/messages.h"

namespace sokoscope {

using Callback = std::function<void()>;

/// A handle on background work. Destroying or replacing it stops the work and drops all that the
/// work has yet to deliver. So a stale result never lands, and a callback may safely refer to the
/// object that holds the Job.
class Job {
 public:
  Job() = default;
  Job(Job&&) noexcept = default;
  Job& operator=(Job&& other) noexcept;
  ~Job() { drop(); }

  /// True until all that the work posted has been delivered.
  bool is_running() const { return state_ && !state_->is_over; }

  /// Asks the work to stop. What it posts on its way out is still delivered.
  void cancel() const;

 private:
  friend class Background;
  struct State {
    std::stop_source stop;
    bool has_returned = false;  ///< guarded by the Background's mutex
    bool is_over = false;       ///< this and the next belong to the main thread
    bool is_dropped = false;
  };
  void drop();

  std::shared_ptr<State> state_;
};

/// Runs work on threads of its own. Work reads only copies and immutable values, and answers by
/// posting callbacks, which run on the main thread.
class Background {
 public:
  struct Worker {
    std::stop_token stop;
    std::function<void(Callback)> post;
  };
  using Work = std::function<void(const Worker&)>;

  /// Work that throws, or cannot be started, ends and is reported to `messages`.
  explicit Background(Messages& messages) : messages_(messages) {}
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background();

  [[nodiscard]] Job start(Work work);

  /// As `start`, but waits a moment for the work to end. Most work is that quick, and its result
  /// then lands before the next key does.
  [[nodiscard]] Job start_and_wait_briefly(Work work);

  /// Runs the callbacks that have been posted, and says whether there were any.
  bool deliver();

  bool is_busy() const { return !threads_.empty(); }

  /// Asks all work to stop, as Job::cancel does.
  void cancel_all();

 private:
  struct Message {
    std::shared_ptr<Job::State> sender;
    Callback callback;  ///< none in a job's last message
  };
  struct Thread {
    std::shared_ptr<Job::State> state;
    std::thread thread;
  };
  void post(Message message);
  void report_failure(const std::string& cause);

  Messages& messages_;
  std::mutex mutex_;
  std::condition_variable returned_;
  std::deque<Message> queue_;
  std::list<Thread> threads_;
};

}  // namespace sokoscope

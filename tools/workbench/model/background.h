#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <thread>

namespace sokoscope {

struct Workbench;

/// A change to the workbench. Panels and background work ask for one; the main thread makes it.
using Command = std::function<void(Workbench&)>;

/// A hold on background work. Letting go of it stops the work and drops all that the work has yet
/// to deliver, so a stale result never lands.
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

/// Runs work on threads of its own. Work sees only copies, and answers by posting commands.
class Background {
 public:
  struct Worker {
    std::stop_token stop;
    std::function<void(Command)> post;
  };
  using Work = std::function<void(const Worker&)>;

  Background() = default;
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background();

  [[nodiscard]] Job start(Work work);

  /// As `start`, but waits a moment for the work to end. Most work is that quick, and its result
  /// then lands before the next key does.
  [[nodiscard]] Job start_and_linger(Work work);

  /// Carries out what has been posted, and says whether there was anything.
  bool deliver(Workbench& workbench);

  bool is_busy() const { return !threads_.empty(); }

  /// Asks all work to stop, as Job::cancel does.
  void cancel_all();

 private:
  struct Letter {
    std::shared_ptr<Job::State> sender;
    Command command;  ///< none in a job's last letter
  };
  struct Thread {
    std::shared_ptr<Job::State> state;
    std::thread thread;
  };

  void post(Letter letter);

  std::mutex mutex_;
  std::condition_variable returned_;
  std::deque<Letter> mailbox_;
  std::list<Thread> threads_;
};

}  // namespace sokoscope

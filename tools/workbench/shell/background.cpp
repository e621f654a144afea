#include "tools/workbench/shell/background.h"

#include <algorithm>
#include <chrono>
#include <system_error>

namespace sokoscope {

Job& Job::operator=(Job&& other) noexcept {
  drop();
  state_ = std::move(other.state_);
  return *this;
}

void Job::cancel() const {
  if (state_) state_->stop.request_stop();
}

void Job::drop() {
  cancel();
  if (state_) state_->is_dropped = true;
}

Background::~Background() {
  cancel_all();
  for (Thread& running : threads_) running.thread.join();
}

void Background::cancel_all() {
  for (Thread& running : threads_) running.state->stop.request_stop();
}

Job Background::start(Work work) {
  Job job;
  job.state_ = std::make_shared<Job::State>();
  auto run = [this, state = job.state_, work = std::move(work)] {
    const auto send = [&](Callback callback) { post({state, std::move(callback)}); };
    try {
      work({state->stop.get_token(), send});
    } catch (const std::bad_alloc&) {
      send([this] { messages_.error("There is not enough memory for that."); });
    } catch (const std::exception& error) {
      send([this, cause = std::string(error.what())] { report_failure(cause); });
    } catch (...) {
      send([this] { report_failure("unknown error"); });
    }
    post({state, nullptr});
  };
  try {
    threads_.push_back({job.state_, std::thread(std::move(run))});
  } catch (const std::system_error& error) {
    report_failure(error.what());
    job.state_->has_returned = job.state_->is_over = true;
  }
  return job;
}

void Background::report_failure(const std::string& cause) {
  messages_.error("A background task failed (" + cause + "). Your work is still open.");
}

Job Background::start_and_wait_briefly(Work work) {
  constexpr std::chrono::milliseconds kLongestWait(150);
  Job job = start(std::move(work));
  std::unique_lock lock(mutex_);
  returned_.wait_for(lock, kLongestWait, [&] { return job.state_->has_returned; });
  return job;
}

void Background::post(Message message) {
  const std::lock_guard lock(mutex_);
  if (!message.callback) {
    message.sender->has_returned = true;
    returned_.notify_all();
  }
  queue_.push_back(std::move(message));
}

bool Background::deliver() {
  bool has_delivered = false;
  for (;;) {
    std::unique_lock lock(mutex_);
    if (queue_.empty()) return has_delivered;
    const Message message = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    has_delivered |= !message.sender->is_dropped;
    if (!message.callback) {
      message.sender->is_over = true;
      const auto ended = std::ranges::find(threads_, message.sender, &Thread::state);
      ended->thread.join();
      threads_.erase(ended);
    } else if (!message.sender->is_dropped) {
      message.callback();
    }
  }
}

}  // namespace sokoscope

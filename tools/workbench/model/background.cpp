#include "tools/workbench/model/background.h"

#include <algorithm>

#include "tools/workbench/model/workbench.h"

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
  const auto run = [this, state = job.state_, work = std::move(work)] {
    const auto send = [&](Command command) { post({state, std::move(command)}); };
    try {
      work({state->stop.get_token(), send});
    } catch (const std::bad_alloc&) {
      send([](Workbench& workbench) {
        complain(workbench, "There is not enough memory for that.");
      });
    }
    post({state, nullptr});
  };
  threads_.push_back({job.state_, std::thread(run)});
  return job;
}

Job Background::start_and_linger(Work work) {
  constexpr std::chrono::milliseconds kPatience(150);
  Job job = start(std::move(work));
  std::unique_lock lock(mutex_);
  returned_.wait_for(lock, kPatience, [&] { return job.state_->has_returned; });
  return job;
}

void Background::post(Letter letter) {
  const std::lock_guard lock(mutex_);
  if (!letter.command) {
    letter.sender->has_returned = true;
    returned_.notify_all();
  }
  mailbox_.push_back(std::move(letter));
}

bool Background::deliver(Workbench& workbench) {
  bool has_delivered = false;
  for (;;) {
    std::unique_lock lock(mutex_);
    if (mailbox_.empty()) return has_delivered;
    const Letter letter = std::move(mailbox_.front());
    mailbox_.pop_front();
    lock.unlock();

    has_delivered |= !letter.sender->is_dropped;
    if (!letter.command) {
      letter.sender->is_over = true;
      const auto ended = std::ranges::find(threads_, letter.sender, &Thread::state);
      ended->thread.join();
      threads_.erase(ended);
    } else if (!letter.sender->is_dropped) {
      letter.command(workbench);
    }
  }
}

}  // namespace sokoscope

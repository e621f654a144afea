#include "tools/workbench/shell/log_buffer.h"

#include <fmt/chrono.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <mutex>

namespace sokoscope {

class LogBuffer::Sink final : public spdlog::sinks::base_sink<std::mutex> {
 public:
  std::vector<LogLine> take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(pending_, {});
  }

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    const std::time_t time = std::chrono::system_clock::to_time_t(message.time);
    const Severity severity = message.level >= spdlog::level::err    ? Severity::Error
                              : message.level == spdlog::level::warn ? Severity::Warning
                                                                     : Severity::Note;
    pending_.push_back({fmt::format("{:%H:%M:%S}", fmt::localtime(time)), severity,
                        std::string(message.payload.begin(), message.payload.end())});
  }
  void flush_() override {}

  std::vector<LogLine> pending_;
};

LogBuffer::LogBuffer() : sink_(std::make_shared<Sink>()) {
  sink_->set_level(spdlog::level::info);
  spdlog::default_logger()->sinks().push_back(sink_);
}

LogBuffer::~LogBuffer() { std::erase(spdlog::default_logger()->sinks(), sink_); }

bool LogBuffer::collect() {
  constexpr std::size_t kMostLines = 5'000;
  std::vector<LogLine> added = sink_->take();
  std::ranges::move(added, std::back_inserter(lines_));
  while (lines_.size() > kMostLines) lines_.pop_front();
  return !added.empty();
}

}  // namespace sokoscope

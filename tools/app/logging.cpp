#include "tools/app/logging.h"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "core/text/display.h"
#include "tools/host/folders.h"

namespace sokoscope {
namespace {

constexpr std::size_t kLogFileBytes = std::size_t{1} << 20;
constexpr std::size_t kOlderLogFiles = 3;

class PrintableMessage final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
              spdlog::memory_buf_t& out) override {
    const std::string text = printable({message.payload.data(), message.payload.size()});
    out.append(text.data(), text.data() + text.size());
  }

  std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<PrintableMessage>();
  }
};

/// In `pattern`, `%*` is the message.
spdlog::sink_ptr configured(spdlog::sink_ptr sink, const std::string& pattern,
                            spdlog::level::level_enum level) {
  auto formatter = std::make_unique<spdlog::pattern_formatter>();
  formatter->add_flag<PrintableMessage>('*').set_pattern(pattern);
  sink->set_formatter(std::move(formatter));
  sink->set_level(level);
  return sink;
}

}  // namespace

void start_logging(const LogOptions& options) {
  const auto logger = std::make_shared<spdlog::logger>(
      "sokoscope",
      configured(std::make_shared<spdlog::sinks::stderr_sink_mt>(), "sokoscope: %l: %*",
                 options.verbose ? spdlog::level::debug : spdlog::level::warn));
  logger->set_level(spdlog::level::debug);
  logger->flush_on(spdlog::level::info);
  spdlog::set_default_logger(logger);
  if (options.file.empty()) return;
  if (const Result<> made = make_private_folder(options.file.parent_path()); !made) {
    return spdlog::warn("no log file is kept: {}", made.error().text());
  }
  try {
    logger->sinks().push_back(configured(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
                                             options.file.string(), kLogFileBytes, kOlderLogFiles),
                                         "%Y-%m-%d %H:%M:%S.%e %l: %*", spdlog::level::info));
  } catch (const spdlog::spdlog_ex& failure) {
    spdlog::warn("no log file is kept: {}", failure.what());
  }
}

}  // namespace sokoscope

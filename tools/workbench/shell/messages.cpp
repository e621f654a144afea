#include "tools/workbench/shell/messages.h"

#include <spdlog/spdlog.h>

namespace sokoscope {

void Messages::notify(std::string text) {
  spdlog::info("{}", text);
  status_ = std::move(text);
}

void Messages::error(std::string text) {
  spdlog::error("{}", text);
  std::erase(errors_, text);
  errors_.push_back(std::move(text));
}

}  // namespace sokoscope

#include "tools/host/system_dialog.h"

namespace sokoscope {

Result<std::optional<std::filesystem::path>> ask_system_for_file(const FileRequest& /*request*/) {
  return Error{"this system has no file dialog of its own"};
}

}  // namespace sokoscope

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tools/app/documents/open.h"

namespace sokoscope {

/// The logs that are open, in the order in which they were opened.
class OpenLogs {
 public:
  struct Entry {
    std::shared_ptr<LogFile> log;
    int frame = 0;  ///< where the user left it
  };

  const std::vector<Entry>& entries() const { return entries_; }

  /// It takes the place of a log with the same path.
  void add(std::shared_ptr<LogFile> log);

  /// Returns the log that was beside it; null where there is none, or `log` was not open.
  std::shared_ptr<LogFile> remove(const LogFile& log);

  /// A log that is not open is always at frame 0.
  int frame_of(const LogFile& log) const;
  void set_frame(const LogFile& log, int frame);

  /// `name`, with a number if an open log has that path.
  std::string unused_name(const std::string& name) const;

 private:
  std::vector<Entry> entries_;
};

}  // namespace sokoscope

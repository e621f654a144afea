#include "tools/host/byte_stream.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>

#include "tools/host/posix/descriptor.h"

namespace sokoscope {
namespace {

class DescriptorStream final : public ByteStream {
 public:
  explicit DescriptorStream(std::filesystem::path path) : path_(std::move(path)) {}

  Result<> open(std::string_view read_before) {
    const bool is_input = path_ == "-";
    file_ = Descriptor(is_input ? ::dup(STDIN_FILENO)
                                : ::open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!file_ || ::fstat(file_.get(), &opened_) != 0) return failure();
    is_file_ = !is_input && S_ISREG(opened_.st_mode);
    offset_ = 0;
    tail_.clear();
    note_read(read_before);
    if (is_file_ && ::lseek(file_.get(), offset_, SEEK_SET) < 0) return failure();
    return {};
  }

  Result<Event> next(std::string& bytes, std::chrono::milliseconds patience) override {
    const int timeout = static_cast<int>(patience.count());
    if (is_file_ && has_restarted()) {
      const Result<> opened = open({});
      return opened ? Result<Event>(Event::Restarted) : opened.error();
    }
    pollfd input{.fd = file_.get(), .events = POLLIN};
    if (::poll(&input, 1, timeout) <= 0) return Event::Quiet;
    bytes.resize(1 << 16);
    const ssize_t count = ::read(file_.get(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR && errno != EAGAIN) return failure();
    if (count < 0) return Event::Quiet;
    bytes.resize(count);
    note_read(bytes);
    if (count > 0) return Event::Bytes;
    if (!is_file_) return Event::End;
    ::poll(nullptr, 0, timeout);  // a file is always ready, so the poll above did not wait
    return Event::Quiet;
  }

 private:
  Error failure() const { return system_error("read the file", path_); }

  void note_read(std::string_view bytes) {
    constexpr std::size_t kTailBytes = 4096;
    offset_ += std::ssize(bytes);
    tail_ += bytes.substr(bytes.size() - std::min(bytes.size(), kTailBytes));
    tail_.erase(0, tail_.size() - std::min(tail_.size(), kTailBytes));
  }

  /// A game that starts again may have written past the old end before we look, so the size alone
  /// does not tell.
  bool has_restarted() const {
    struct stat named {};
    if (::stat(path_.c_str(), &named) == 0 && named.st_ino != opened_.st_ino) return true;
    std::string now(tail_.size(), '\0');
    const ssize_t count = ::pread(file_.get(), now.data(), now.size(), offset_ - std::ssize(now));
    return count != std::ssize(now) || now != tail_;
  }

  std::filesystem::path path_;
  Descriptor file_;
  struct stat opened_ {};
  bool is_file_ = false;
  off_t offset_ = 0;
  std::string tail_;  ///< the last bytes before `offset_`
};

}  // namespace

Result<std::unique_ptr<ByteStream>> ByteStream::open(const std::filesystem::path& path,
                                                     std::string_view read_before) {
  auto stream = std::make_unique<DescriptorStream>(path);
  if (const Result<> opened = stream->open(read_before); !opened) return opened.error();
  return std::unique_ptr<ByteStream>(std::move(stream));
}

}  // namespace sokoscope

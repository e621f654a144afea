#include "tools/host/byte_stream.h"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "tools/host/windows/api.h"

namespace sokoscope {
namespace {

constexpr std::string_view kFollowing = "read the file";

/// The file is open only while it is looked at: to hold it would keep its game from replacing it.
class GrowingFile final : public ByteStream {
 public:
  GrowingFile(std::filesystem::path path, HANDLE opened, std::string_view read_before)
      : path_(std::move(path)), identity_(identity_of_file(opened)) {
    note_read(read_before);
  }

  Result<Event> next(std::string& bytes, std::chrono::milliseconds patience) override {
    Result<Event> event = look(bytes);
    if (event && *event == Event::Quiet) Sleep(timeout_of(patience));
    return event;
  }

 private:
  static std::pair<DWORD, DWORD> identity_of_file(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION facts{};
    GetFileInformationByHandle(file, &facts);
    return {facts.nFileIndexHigh, facts.nFileIndexLow};
  }

  /// Reads the tail again with what follows it. A game that starts again may have written past the
  /// old end before we look, so the size alone does not tell.
  Result<Event> look(std::string& bytes) {
    const Handle file = open_file(path_, GENERIC_READ);
    if (!file) return Event::Quiet;  // it is being replaced, or written with no readers let in
    LARGE_INTEGER start;
    start.QuadPart = offset_ - std::ssize(tail_);
    std::optional<std::string> read;
    if (SetFilePointerEx(file.get(), start, nullptr, FILE_BEGIN)) read = read_some(file.get());
    if (!read && GetLastError() == ERROR_LOCK_VIOLATION) return Event::Quiet;
    if (!read) return system_error(kFollowing, path_);
    const std::pair<DWORD, DWORD> identity = identity_of_file(file.get());
    if (std::exchange(identity_, identity) != identity || !read->starts_with(tail_)) {
      offset_ = 0;
      tail_.clear();
      return Event::Restarted;
    }
    bytes = read->substr(tail_.size());
    note_read(bytes);
    return bytes.empty() ? Event::Quiet : Event::Bytes;
  }

  void note_read(std::string_view bytes) {
    constexpr std::size_t kTailBytes = 4096;
    offset_ += std::ssize(bytes);
    tail_ += bytes.substr(bytes.size() - std::min(bytes.size(), kTailBytes));
    tail_.erase(0, tail_.size() - std::min(tail_.size(), kTailBytes));
  }

  std::filesystem::path path_;
  std::pair<DWORD, DWORD> identity_;
  std::int64_t offset_ = 0;
  std::string tail_;  ///< the last bytes before `offset_`
};

/// A pipe that others made cannot be read with a time limit, so a thread does the waiting. It may
/// outlive this, until its read returns.
class ThreadedStream final : public ByteStream {
 public:
  ThreadedStream(const std::filesystem::path& path, Handle source) {
    std::thread([mailbox = mailbox_, path, source = std::move(source)] {
      for (bool goes_on = true; goes_on;) {
        const std::optional<std::string> read = read_some(source.get());
        Result<std::string> piece =
            read ? Result<std::string>(*read) : system_error(kFollowing, path);
        std::unique_lock lock(mailbox->guard);
        mailbox->piece = std::move(piece);
        mailbox->changed.notify_all();
        mailbox->changed.wait(lock, [&] { return !mailbox->piece || mailbox->is_abandoned; });
        goes_on = !mailbox->is_abandoned;
      }
    }).detach();
  }
  ThreadedStream(const ThreadedStream&) = delete;
  ThreadedStream& operator=(const ThreadedStream&) = delete;
  ~ThreadedStream() override {
    const std::lock_guard lock(mailbox_->guard);
    mailbox_->is_abandoned = true;
    mailbox_->changed.notify_all();
  }

  Result<Event> next(std::string& bytes, std::chrono::milliseconds patience) override {
    std::unique_lock lock(mailbox_->guard);
    std::optional<Result<std::string>>& piece = mailbox_->piece;
    if (!mailbox_->changed.wait_for(lock, patience, [&] { return piece.has_value(); })) {
      return Event::Quiet;
    }
    if (!*piece) return piece->error();
    if ((*piece)->empty()) return Event::End;
    bytes = std::move(**piece);
    piece.reset();
    mailbox_->changed.notify_all();
    return Event::Bytes;
  }

 private:
  struct Mailbox {
    std::mutex guard;
    std::condition_variable changed;
    std::optional<Result<std::string>> piece;  ///< the end and a failure are never taken out
    bool is_abandoned = false;
  };

  std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
};

Handle copy_of_standard_input() {
  HANDLE copy = nullptr;
  DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_INPUT_HANDLE), GetCurrentProcess(), &copy,
                  0, FALSE, DUPLICATE_SAME_ACCESS);
  return Handle(copy);
}

}  // namespace

Result<std::unique_ptr<ByteStream>> ByteStream::open(const std::filesystem::path& path,
                                                     std::string_view read_before) {
  Handle source = path == "-" ? copy_of_standard_input() : open_file(path, GENERIC_READ);
  if (!source) return system_error(kFollowing, path);
  if (path == "-" || GetFileType(source.get()) != FILE_TYPE_DISK) {
    return std::unique_ptr<ByteStream>(std::make_unique<ThreadedStream>(path, std::move(source)));
  }
  return std::unique_ptr<ByteStream>(
      std::make_unique<GrowingFile>(path, source.get(), read_before));
}

}  // namespace sokoscope

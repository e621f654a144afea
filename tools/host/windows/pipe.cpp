#include "tools/host/windows/pipe.h"

#include <fmt/core.h>

#include <atomic>
#include <vector>

namespace sokoscope {

// Only a named pipe can be waited for with a time limit.
Pipe::Pipe(Flow flow) : done_(CreateEventW(nullptr, TRUE, FALSE, nullptr)) {
  static std::atomic<unsigned> count = 0;
  const std::wstring name =
      to_utf16(fmt::format(R"(\\.\pipe\sokoscope-{}-{})", GetCurrentProcessId(), count++));
  const bool is_ours_to_write = flow == Flow::ToChild;
  const DWORD mode = (is_ours_to_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                     FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE;
  constexpr DWORD kRoom = 1 << 16;
  Handle ours(CreateNamedPipeW(name.c_str(), mode, PIPE_REJECT_REMOTE_CLIENTS, 1, kRoom, kRoom, 0,
                               nullptr));
  if (!ours || !done_) return;
  SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
  const DWORD access = is_ours_to_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES
                                        : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  theirs_ = Handle(CreateFileW(name.c_str(), access, 0, &inheritable, OPEN_EXISTING, 0, nullptr));
  if (theirs_) ours_ = std::move(ours);
  transfer_.hEvent = done_.get();
}

void Pipe::close() {
  if (DWORD count = 0; std::exchange(is_reading_, false)) {
    CancelIoEx(ours_.get(), &transfer_);
    GetOverlappedResult(ours_.get(), &transfer_, &count, TRUE);
  }
  ours_.close();
}

bool Pipe::write(std::string_view bytes, std::chrono::microseconds patience) {
  if (bytes.empty()) return true;  // the child would take an empty write for the end
  if (!ours_) return false;
  if (!WriteFile(ours_.get(), bytes.data(), static_cast<DWORD>(bytes.size()), nullptr,
                 &transfer_)) {
    if (GetLastError() != ERROR_IO_PENDING) return false;
    if (WaitForSingleObject(done_.get(), timeout_of(patience)) != WAIT_OBJECT_0) {
      CancelIoEx(ours_.get(), &transfer_);
    }
  }
  DWORD count = 0;
  return GetOverlappedResult(ours_.get(), &transfer_, &count, TRUE) && count == bytes.size();
}

void Pipe::start_reading() {
  if (!ours_ || is_reading_) return;
  is_reading_ = ReadFile(ours_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr,
                         &transfer_) ||
                GetLastError() == ERROR_IO_PENDING;
  if (!is_reading_) close();
}

void Pipe::wait_for_any(std::initializer_list<Pipe*> pipes, std::chrono::microseconds patience) {
  std::vector<HANDLE> events;
  for (Pipe* pipe : pipes) {
    pipe->start_reading();
    if (pipe->is_open()) events.push_back(pipe->done_.get());
  }
  if (events.empty()) return;
  WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE,
                         timeout_of(patience));
}

std::string Pipe::read() {
  std::string bytes;
  // A read that was waiting ends with the first write, and later ones are still in the pipe.
  for (int reads = 0; reads < 2; ++reads) {
    start_reading();
    DWORD count = 0;
    if (!is_reading_ || !GetOverlappedResult(ours_.get(), &transfer_, &count, FALSE)) {
      if (is_reading_ && GetLastError() != ERROR_IO_INCOMPLETE) close();
      break;
    }
    is_reading_ = false;
    bytes.append(buffer_.data(), count);
  }
  return bytes;
}

}  // namespace sokoscope

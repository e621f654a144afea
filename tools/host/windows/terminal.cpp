#include "tools/host/terminal.h"

#include <array>
#include <span>

#include "tools/host/screen_codes.h"
#include "tools/host/windows/api.h"

namespace sokoscope {
namespace {

constexpr DWORD kEscapeCodes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;

DWORD g_usual_input_mode = 0;
bool g_is_screen_stale = false;

HANDLE keyboard() { return GetStdHandle(STD_INPUT_HANDLE); }
HANDLE screen() { return GetStdHandle(STD_OUTPUT_HANDLE); }

/// False for what is no console, or one from before Windows 10.
bool enable_escape_codes(HANDLE stream) {
  DWORD mode = 0;
  return GetConsoleMode(stream, &mode) && SetConsoleMode(stream, mode | kEscapeCodes);
}

void give_console_back() {
  write_all(screen(), kLeaveScreen);
  SetConsoleMode(keyboard(), g_usual_input_mode);
  FlushConsoleInputBuffer(keyboard());
}

BOOL WINAPI give_console_back_at_end(DWORD /*event*/) {
  give_console_back();
  return FALSE;
}

/// What an xterm sends for the key.
std::string bytes_of_key(const KEY_EVENT_RECORD& key) {
  switch (key.wVirtualKeyCode) {
    case VK_UP: return "\x1b[A";
    case VK_DOWN: return "\x1b[B";
    case VK_RIGHT: return "\x1b[C";
    case VK_LEFT: return "\x1b[D";
    case VK_PRIOR: return "\x1b[5~";
    case VK_NEXT: return "\x1b[6~";
    default: return key.uChar.UnicodeChar == 0 ? "" : to_utf8({&key.uChar.UnicodeChar, 1});
  }
}

}  // namespace

bool shows_colour(OutputStream stream) {
  return environment_variable(L"NO_COLOR").empty() && environment_variable(L"TERM") != L"dumb" &&
         enable_escape_codes(stream == OutputStream::Standard ? screen()
                                                              : GetStdHandle(STD_ERROR_HANDLE));
}

bool Terminal::is_available() {
  DWORD mode = 0;
  return GetConsoleMode(keyboard(), &mode) && enable_escape_codes(screen());
}

Terminal::Terminal() {
  GetConsoleMode(keyboard(), &g_usual_input_mode);
  SetConsoleCtrlHandler(give_console_back_at_end, TRUE);
  SetConsoleMode(keyboard(), ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT);
  enable_escape_codes(screen());
  write_all(screen(), kEnterScreen);
}

Terminal::~Terminal() {
  give_console_back();
  SetConsoleCtrlHandler(give_console_back_at_end, FALSE);
}

TerminalSize Terminal::size() {
  CONSOLE_SCREEN_BUFFER_INFO buffer;
  if (!GetConsoleScreenBufferInfo(screen(), &buffer)) return {};
  const SMALL_RECT& shown = buffer.srWindow;
  return {shown.Bottom - shown.Top + 1, shown.Right - shown.Left + 1};
}

void Terminal::show(std::vector<std::string> lines) {
  if (std::exchange(g_is_screen_stale, false)) shown_.clear();
  lines.resize(size().rows);
  write_all(screen(), screen_changes(shown_, lines));
  shown_ = std::move(lines);
}

std::optional<std::string> Terminal::read() {
  std::string bytes;
  while (bytes.empty() && !g_is_screen_stale) {
    std::array<INPUT_RECORD, 64> events;
    DWORD count = 0;
    if (!ReadConsoleInputW(keyboard(), events.data(), events.size(), &count)) return std::nullopt;
    for (const INPUT_RECORD& event : std::span(events.data(), count)) {
      g_is_screen_stale |= event.EventType == WINDOW_BUFFER_SIZE_EVENT;
      const KEY_EVENT_RECORD& key = event.Event.KeyEvent;
      if (event.EventType != KEY_EVENT || !key.bKeyDown) continue;
      for (int repeat = 0; repeat < key.wRepeatCount; ++repeat) bytes += bytes_of_key(key);
    }
  }
  return bytes;
}

}  // namespace sokoscope

#include "tools/host/program.h"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "tools/host/windows/api.h"

// After windows.h.
#include <shellapi.h>

namespace sokoscope {
namespace {

UINT g_usual_code_page = 0;
bool g_has_error_stream = true;

/// The console outlives us.
void restore_code_page() { SetConsoleOutputCP(g_usual_code_page); }

BOOL WINAPI restore_code_page_at_end(DWORD /*event*/) {
  restore_code_page();
  return FALSE;
}

void show_utf8_in_console() {
  g_usual_code_page = GetConsoleOutputCP();
  if (g_usual_code_page == 0 || !SetConsoleOutputCP(CP_UTF8)) return;
  std::atexit(restore_code_page);
  SetConsoleCtrlHandler(restore_code_page_at_end, TRUE);
}

HANDLE handle_of(std::FILE* stream) {
  const int number = _fileno(stream);
  return number < 0 ? nullptr : reinterpret_cast<HANDLE>(_get_osfhandle(number));
}

bool is_connected(std::FILE* stream) { return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN; }

/// A windowed program has only the streams that were redirected. One that `prints` takes the others
/// from the console that started it; the price is that it ends when that console closes.
void connect_streams_of_window(bool prints) {
  const bool has_console = prints && AttachConsole(ATTACH_PARENT_PROCESS);
  g_has_error_stream = has_console || is_connected(stderr);
  for (std::FILE* stream : {stdout, stderr}) {
    if (!is_connected(stream)) std::freopen(has_console ? "CONOUT$" : "NUL", "w+", stream);
  }
}

std::vector<std::string> arguments_in_utf8() {
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(to_utf8(words[index]));
  LocalFree(words);
  return arguments;
}

}  // namespace

std::vector<std::string> start_program(ProgramKind kind, int /*count*/, char** /*words*/) {
  std::vector<std::string> arguments = arguments_in_utf8();
  if (kind == ProgramKind::Windowed) {
    const auto is_option = [](const std::string& word) { return word.starts_with('-'); };
    connect_streams_of_window(std::ranges::any_of(arguments, is_option));
  }
  for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  show_utf8_in_console();
  SetErrorMode(SEM_FAILCRITICALERRORS);  // an empty drive is an error, and not a dialog
  return arguments;
}

// The C runtime would pass the bytes to a console one by one, which is slow and splits characters.
void write_text_to(std::FILE* stream, std::string_view text) {
  if (DWORD ignored = 0; GetConsoleMode(handle_of(stream), &ignored)) {
    const std::wstring wide = to_utf16(text);
    WriteConsoleW(handle_of(stream), wide.data(), static_cast<DWORD>(wide.size()), &ignored,
                  nullptr);
  } else {
    std::fwrite(text.data(), 1, text.size(), stream);
  }
}

void show_fatal_error(const std::string& message) {
  if (g_has_error_stream) {
    std::fprintf(stderr, "%s\n", message.c_str());
  } else {
    MessageBoxW(nullptr, to_utf16(message).c_str(), L"Sokoscope", MB_ICONERROR);
  }
}

}  // namespace sokoscope

// The other program in the tests for Windows: `test-helper MODE [ARGUMENT...]`.

#include <algorithm>
#include <iostream>
#include <map>

#include "tools/host/files.h"
#include "tools/host/lock.h"
#include "tools/host/program.h"
#include "tools/host/windows/api.h"

namespace sokoscope {
namespace {

using Words = std::vector<std::string>;

void say(const std::string& line) { write_all(GetStdHandle(STD_OUTPUT_HANDLE), line + "\n"); }

/// Wine gives a program on a pseudo-console no standard streams, so the console is opened by name.
struct OwnConsole {
  OwnConsole() { SetConsoleMode(keys.get(), ENABLE_PROCESSED_INPUT); }

  static Handle open(const wchar_t* name) {
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    return Handle(CreateFileW(name, GENERIC_READ | GENERIC_WRITE, kShareAll, &inheritable,
                              OPEN_EXISTING, 0, nullptr));
  }

  KEY_EVENT_RECORD next_key() const {
    INPUT_RECORD event{};
    for (DWORD count = 0; event.EventType != KEY_EVENT || !event.Event.KeyEvent.bKeyDown;) {
      if (!ReadConsoleInputW(keys.get(), &event, 1, &count)) std::exit(1);
    }
    return event.Event.KeyEvent;
  }

  void show(const Words& rows) const {
    SHORT y = 0;
    for (const std::string& row : rows) {
      SetConsoleCursorPosition(screen.get(), {0, y++});
      write_all(screen.get(), row);
    }
  }

  Handle keys = open(L"CONIN$");
  Handle screen = open(L"CONOUT$");
};

/// Runs a command line with the console for its streams, and outlives a Ctrl+C. It sends one when a
/// file `ctrl-c` appears, since Wine ends a pseudo-console on which that key is typed.
int run_in_console(const Words& words) {
  const OwnConsole console;
  SetConsoleCtrlHandler(nullptr, FALSE);
  SetConsoleCtrlHandler([](DWORD) { return TRUE; }, TRUE);
  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = console.keys.get(),
                       .hStdOutput = console.screen.get(),
                       .hStdError = console.screen.get()};
  PROCESS_INFORMATION started{};
  DWORD status = 99;
  if (CreateProcessW(nullptr, to_utf16(words[0]).data(), nullptr, nullptr, TRUE, 0, nullptr,
                     nullptr, &startup, &started)) {
    while (WaitForSingleObject(started.hProcess, 20) == WAIT_TIMEOUT) {
      if (DeleteFileW(L"ctrl-c")) GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    }
    GetExitCodeProcess(started.hProcess, &status);
  }
  return static_cast<int>(status);
}

/// A Sokoban that draws with the console's calls and moves by the arrows. With an argument, a goal
/// is lost once the player has stood on it.
int play_game(const Words& words) {
  const OwnConsole console;
  Words floor{"#######", "#     #", "# .   #", "#     #", "#     #", "#######"};
  COORD player{1, 3};
  COORD box{3, 3};
  for (;;) {
    Words rows = floor;
    const bool is_won = floor[box.Y][box.X] == '.';
    rows[box.Y][box.X] = is_won ? '*' : '$';
    rows[player.Y][player.X] = floor[player.Y][player.X] == '.' ? '+' : '@';
    rows.emplace_back(is_won ? "You win!" : "        ");
    console.show(rows);
    const WORD key = console.next_key().wVirtualKeyCode;
    const auto beyond = [key](COORD cell) {
      cell.X += (key == VK_RIGHT) - (key == VK_LEFT);
      cell.Y += (key == VK_DOWN) - (key == VK_UP);
      return cell;
    };
    const COORD next = beyond(player);
    const bool pushes = next.X == box.X && next.Y == box.Y;
    const COORD entered = pushes ? beyond(box) : next;
    if (floor[entered.Y][entered.X] == '#') continue;
    if (!words.empty()) floor[player.Y][player.X] = ' ';
    if (pushes) box = entered;
    player = next;
  }
}

/// Says so once it holds the lock, and keeps it.
int hold_lock(const Words& words) {
  const std::unique_ptr<FolderLock> lock = FolderLock::lock(words[0]);
  say("locked");
  return static_cast<int>(SleepEx(INFINITE, FALSE));
}

int start_lock_holder(const Words& words) {
  std::wstring line = L"test-helper lock \"" + to_utf16(words[0]) + L'"';
  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE)};
  PROCESS_INFORMATION started{};
  CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                 &started);
  return static_cast<int>(SleepEx(INFINITE, FALSE));
}

int die_in_mid_save(const Words& words) {
  const auto die = [] {
    TerminateProcess(GetCurrentProcess(), 9);
    return Result<>();
  };
  return write_atomically(words[0], "new", die) ? 0 : 1;
}

int echo_arguments(const Words& words) {
  std::ranges::for_each(words, say);
  return 0;
}

int copy_input(const Words& words) {
  std::cout << *read_bytes("-");
  std::cerr << to_utf8(environment_variable(to_utf16(words[0]).c_str()));
  return 3;
}

/// A reader of levels whose walls are W.
int read_level(const Words& words) {
  std::string level = *read_bytes(words[0]);
  std::ranges::replace(level, 'W', '#');
  std::cout << level;
  return 0;
}

int crash(const Words& /*words*/) {
  TerminateProcess(GetCurrentProcess(), STATUS_ACCESS_VIOLATION);
  return 0;
}

}  // namespace
}  // namespace sokoscope

int main(int count, char** arguments) {
  using namespace sokoscope;
  const Words words = start_program(ProgramKind::Console, count, arguments);
  const std::map<std::string, int (*)(const Words&)> modes{{"console", run_in_console},
                                                           {"game", play_game},
                                                           {"lock", hold_lock},
                                                           {"lock-below", start_lock_holder},
                                                           {"die-saving", die_in_mid_save},
                                                           {"echo", echo_arguments},
                                                           {"copy", copy_input},
                                                           {"reader", read_level},
                                                           {"crash", crash}};
  return modes.at(words.at(0))({words.begin() + 1, words.end()});
}

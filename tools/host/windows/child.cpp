#include "tools/host/windows/child.h"

#include <fmt/core.h>

#include "core/text/strings.h"
#include "tools/host/files.h"
#include "tools/host/paths.h"

namespace sokoscope {
namespace {

constexpr std::string_view kStarting = "start the program";

/// As the command prompt finds it: in the folder in which it is to run, and then along PATH.
std::optional<std::filesystem::path> find_program(const Launch& launch) {
  const std::filesystem::path name = launch.command[0];
  std::vector<std::filesystem::path> folders{launch.folder};
  if (!name.has_parent_path()) {
    const std::string listed = replaced(to_utf8(environment_variable(L"PATH")), "\"", "");
    for (const std::string_view folder : split(listed, ';')) folders.emplace_back(folder);
  }
  for (const std::filesystem::path& folder : folders) {
    for (const std::string_view extension : {"", ".exe", ".com", ".bat", ".cmd"}) {
      if (extension.empty() && !name.has_extension()) continue;
      const std::filesystem::path file = (folder / name).concat(extension);
      if (path_exists(file) && !is_folder(file)) return absolute_path(file);
    }
  }
  return std::nullopt;
}

bool is_batch_file(const std::filesystem::path& program) {
  const std::string extension = lower_case(program.extension().string());
  return extension == ".bat" || extension == ".cmd";
}

/// So that the C runtime, and the command prompt, take it for one word.
std::string as_one_word(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"&|<>^(),;=") == word.npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + '"';
}

/// The command prompt runs a batch file, and no quoting keeps it from acting on some characters.
Result<std::wstring> command_line(const std::filesystem::path& program, const Launch& launch) {
  std::string line = '"' + program.string() + '"';
  for (std::size_t index = 1; index < launch.command.size(); ++index) {
    line.append(" ").append(as_one_word(launch.command[index]));
  }
  if (!is_batch_file(program)) return to_utf16(line);
  const auto is_unsafe = [](const std::string& word) {
    return word.find_first_of("%\"\r\n") != word.npos;
  };
  if (is_unsafe(program.string()) || std::ranges::any_of(launch.command, is_unsafe)) {
    return in_file({"a batch file cannot be given a name that holds % or a quote"}, program);
  }
  return to_utf16(fmt::format(R"(cmd.exe /d /v:off /s /c "{}")", line));
}

std::wstring command_prompt() { return text_from(GetSystemDirectoryW) + L"\\cmd.exe"; }

/// Names are the same in any letter case, and the system wants them in order.
std::wstring environment_block(const Launch& launch) {
  const auto is_before = [](const std::wstring& a, const std::wstring& b) {
    return CompareStringOrdinal(a.c_str(), -1, b.c_str(), -1, TRUE) == CSTR_LESS_THAN;
  };
  std::map<std::wstring, std::wstring, decltype(is_before)> variables(is_before);
  for (const auto& [name, value] : launch.environment) variables[to_utf16(name)] = to_utf16(value);
  wchar_t* const ours = GetEnvironmentStringsW();
  for (std::wstring_view each = ours; !each.empty(); each = each.data() + each.size() + 1) {
    const std::size_t equals = each.find(L'=', 1);  // a name may start with one
    variables.emplace(each.substr(0, equals), each.substr(equals + 1));
  }
  FreeEnvironmentStringsW(ours);
  std::wstring block;
  for (const auto& [name, value] : variables)
    block.append(name).append(L"=").append(value) += L'\0';
  return block += L'\0';
}

/// Hands the child its connection, and no other handle of ours.
class Startup {
 public:
  explicit Startup(ChildJob::Connection& connection) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    list_.resize(size);
    info_.StartupInfo.cb = sizeof info_;
    // With a pseudo-console too, or the child would take those of our streams that are redirected.
    info_.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    info_.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list_.data());
    InitializeProcThreadAttributeList(info_.lpAttributeList, 1, 0, &size);
    if (auto* const streams = std::get_if<0>(&connection)) {
      info_.StartupInfo.hStdInput = (*streams)[0];
      info_.StartupInfo.hStdOutput = (*streams)[1];
      info_.StartupInfo.hStdError = (*streams)[2];
      set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams->data(), sizeof *streams);
    } else {
      set(PROC_THREAD_ATTRIBUTE_PSEUDOCONSOLE, std::get<HPCON>(connection), sizeof(HPCON));
    }
  }
  Startup(const Startup&) = delete;
  Startup& operator=(const Startup&) = delete;
  ~Startup() { DeleteProcThreadAttributeList(info_.lpAttributeList); }

  STARTUPINFOW* info() { return &info_.StartupInfo; }

 private:
  void set(DWORD_PTR attribute, void* value, std::size_t size) const {
    UpdateProcThreadAttribute(info_.lpAttributeList, 0, attribute, value, size, nullptr, nullptr);
  }

  std::vector<char> list_;
  STARTUPINFOEXW info_{};
};

Handle make_job() {
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

/// A program that crashes ends with the code of its exception.
ProcessExit exit_of(DWORD code) {
  constexpr DWORD kFailFast = 0xC0000409;
  constexpr DWORD kDotNetException = 0xE0434352;
  switch (code) {
    case STATUS_ACCESS_VIOLATION: return {.signal = "Access violation"};
    case STATUS_STACK_OVERFLOW: return {.signal = "Stack overflow"};
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return {.signal = "Division by zero"};
    case STATUS_DLL_NOT_FOUND: return {.signal = "A DLL is missing"};
    case STATUS_CONTROL_C_EXIT: return {.signal = "Interrupt"};
    case kFailFast: return {.signal = "Aborted"};
    case kDotNetException: return {.signal = "Unhandled .NET exception"};
    default: break;
  }
  const bool is_exception = code >= 0x80000000 && code < 0xF0000000;  // above are exit(-1) and such
  if (is_exception) return {.signal = fmt::format("Exception 0x{:08X}", code)};
  return {.status = static_cast<int>(code)};
}

}  // namespace

Result<ChildJob> ChildJob::start(const Launch& launch, Connection connection) {
  if (launch.command.empty()) return Error{"the command is empty"};
  if (!launch.folder.empty() && !is_folder(launch.folder)) {
    return system_error("run a program in this folder", launch.folder, ERROR_PATH_NOT_FOUND);
  }
  const std::filesystem::path name = launch.command[0];
  const std::optional<std::filesystem::path> program = find_program(launch);
  if (!program) return system_error(kStarting, name, ERROR_FILE_NOT_FOUND);
  Result<std::wstring> line = command_line(*program, launch);
  if (!line) return line.error();
  const std::wstring file = is_batch_file(*program) ? command_prompt() : program->native();
  std::wstring environment = environment_block(launch);
  Startup startup(connection);
  Handle job = make_job();
  const bool has_pipes = connection.index() == 0;
  const DWORD flags = CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT |
                      (has_pipes ? CREATE_NO_WINDOW : 0);
  PROCESS_INFORMATION started{};
  if (!CreateProcessW(file.c_str(), line->data(), nullptr, nullptr, has_pipes, flags,
                      environment.data(), launch.folder.empty() ? nullptr : launch.folder.c_str(),
                      startup.info(), &started)) {
    return system_error(kStarting, name);
  }
  Handle process(started.hProcess);
  const Handle thread(started.hThread);
  if (!AssignProcessToJobObject(job.get(), process.get())) {
    Error error = system_error(kStarting, name);
    TerminateProcess(process.get(), 1);
    return error;
  }
  ResumeThread(thread.get());
  return ChildJob(std::move(job), std::move(process));
}

ChildJob::~ChildJob() {
  if (!job_) return;
  TerminateJobObject(job_.get(), 1);
  WaitForSingleObject(process_.get(), 2'000);
  for (int waits = 0; waits < 200 && accounts().ActiveProcesses > 0; ++waits) Sleep(10);
}

std::optional<ProcessExit> ChildJob::wait(std::chrono::milliseconds patience) const {
  DWORD code = 0;
  if (WaitForSingleObject(process_.get(), timeout_of(patience)) != WAIT_OBJECT_0)
    return std::nullopt;
  GetExitCodeProcess(process_.get(), &code);
  return exit_of(code);
}

std::chrono::nanoseconds ChildJob::processor_time() const {
  const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used = accounts();
  return std::chrono::nanoseconds(100) *
         (used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart);
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION ChildJob::accounts() const {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
  QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &used, sizeof used,
                            nullptr);
  return used;
}

}  // namespace sokoscope

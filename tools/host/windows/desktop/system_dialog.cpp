#include "tools/host/system_dialog.h"

#include <memory>

#include "core/text/strings.h"
#include "tools/host/windows/api.h"

// After windows.h.
#include <shobjidl.h>
#include <wrl/client.h>

namespace sokoscope {
namespace {

using Microsoft::WRL::ComPtr;

enum ControlId : DWORD { HintText = 1, FolderButton };

std::optional<std::filesystem::path> path_of_item(IShellItem& item) {
  wchar_t* name = nullptr;
  if (FAILED(item.GetDisplayName(SIGDN_FILESYSPATH, &name))) return std::nullopt;
  const std::unique_ptr<void, decltype(&CoTaskMemFree)> owner(name, CoTaskMemFree);
  return name;
}

/// The system's dialog takes either files or folders, so a button of ours takes the folder that it
/// shows. This lives on the stack, for longer than the dialog refers to it.
class FolderButtonListener final : public IFileDialogEvents, public IFileDialogControlEvents {
 public:
  explicit FolderButtonListener(IFileDialog& dialog) : dialog_(dialog) {
    dialog_.Advise(this, &cookie_);
  }
  FolderButtonListener(const FolderButtonListener&) = delete;
  FolderButtonListener& operator=(const FolderButtonListener&) = delete;
  ~FolderButtonListener() { dialog_.Unadvise(cookie_); }

  const std::optional<std::filesystem::path>& folder() const { return folder_; }

  IFACEMETHODIMP OnButtonClicked(IFileDialogCustomize*, DWORD) override {
    if (ComPtr<IShellItem> shown; SUCCEEDED(dialog_.GetFolder(&shown))) {
      folder_ = path_of_item(*shown.Get());
    }
    return folder_ ? dialog_.Close(HRESULT_FROM_WIN32(ERROR_CANCELLED)) : S_OK;
  }

  IFACEMETHODIMP QueryInterface(REFIID id, void** object) override {
    *object = nullptr;
    if (id == __uuidof(IUnknown) || id == __uuidof(IFileDialogEvents)) {
      *object = static_cast<IFileDialogEvents*>(this);
    } else if (id == __uuidof(IFileDialogControlEvents)) {
      *object = static_cast<IFileDialogControlEvents*>(this);
    }
    return *object != nullptr ? S_OK : E_NOINTERFACE;
  }
  IFACEMETHODIMP_(ULONG) AddRef() override { return 1; }
  IFACEMETHODIMP_(ULONG) Release() override { return 1; }

  IFACEMETHODIMP OnFileOk(IFileDialog*) override { return S_OK; }
  IFACEMETHODIMP OnFolderChanging(IFileDialog*, IShellItem*) override { return S_OK; }
  IFACEMETHODIMP OnFolderChange(IFileDialog*) override { return S_OK; }
  IFACEMETHODIMP OnSelectionChange(IFileDialog*) override { return S_OK; }
  IFACEMETHODIMP OnTypeChange(IFileDialog*) override { return S_OK; }
  IFACEMETHODIMP OnShareViolation(IFileDialog*, IShellItem*,
                                  FDE_SHAREVIOLATION_RESPONSE*) override {
    return E_NOTIMPL;
  }
  IFACEMETHODIMP OnOverwrite(IFileDialog*, IShellItem*, FDE_OVERWRITE_RESPONSE*) override {
    return E_NOTIMPL;
  }
  IFACEMETHODIMP OnItemSelected(IFileDialogCustomize*, DWORD, DWORD) override { return S_OK; }
  IFACEMETHODIMP OnCheckButtonToggled(IFileDialogCustomize*, DWORD, BOOL) override { return S_OK; }
  IFACEMETHODIMP OnControlActivating(IFileDialogCustomize*, DWORD) override { return S_OK; }

 private:
  IFileDialog& dialog_;
  DWORD cookie_ = 0;
  std::optional<std::filesystem::path> folder_;
};

/// One type lists every known extension, so that whichever is typed stays as it is. A name without
/// any gets that of the suggested name.
void set_file_types(IFileDialog& dialog, const FileRequest& request) {
  std::string usual = lower_case(std::filesystem::path(request.name).extension().string());
  if (usual.empty() && !request.extensions.empty()) usual = request.extensions[0];
  std::string patterns = "*" + usual;
  for (const std::string_view extension : request.extensions) {
    if (extension != usual) patterns.append(";*").append(extension);
  }
  if (!request.is_saving) patterns += ";*.gz";
  const std::wstring known = to_utf16(patterns);
  std::vector<COMDLG_FILTERSPEC> types{{L"All files", L"*.*"}};
  if (!request.extensions.empty()) types.insert(types.begin(), {L"Known types", known.c_str()});
  dialog.SetFileTypes(static_cast<UINT>(types.size()), types.data());
  if (request.is_saving && !usual.empty()) dialog.SetDefaultExtension(to_utf16(usual).c_str() + 1);
}

void set_up(IFileDialog& dialog, const FileRequest& request) {
  FILEOPENDIALOGOPTIONS options = 0;
  dialog.GetOptions(&options);
  dialog.SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR);
  dialog.SetTitle(to_utf16(request.title).c_str());
  set_file_types(dialog, request);
  const std::filesystem::path suggested = request.folder / request.name;
  if (!request.name.empty()) dialog.SetFileName(suggested.filename().c_str());
  if (ComPtr<IShellItem> folder; SUCCEEDED(SHCreateItemFromParsingName(
          full_path(suggested.parent_path()).c_str(), nullptr, IID_PPV_ARGS(&folder)))) {
    dialog.SetFolder(folder.Get());
  }
  if (ComPtr<IFileDialogCustomize> extras;
      SUCCEEDED(dialog.QueryInterface(IID_PPV_ARGS(&extras)))) {
    if (!request.hint.empty()) extras->AddText(HintText, to_utf16(request.hint).c_str());
    if (request.takes_folder) extras->AddPushButton(FolderButton, L"Open this &folder");
  }
}

/// Also where another program has the focus.
HWND own_window() {
  HWND found = nullptr;
  const auto take_if_visible = [](HWND window, LPARAM target) -> BOOL {
    if (!IsWindowVisible(window)) return TRUE;
    *reinterpret_cast<HWND*>(target) = window;
    return FALSE;
  };
  EnumThreadWindows(GetCurrentThreadId(), take_if_visible, reinterpret_cast<LPARAM>(&found));
  return found;
}

}  // namespace

Result<std::optional<std::filesystem::path>> ask_system_for_file(const FileRequest& request) {
  constexpr std::string_view kShowing = "show the system's file dialog";
  [[maybe_unused]] static const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
  ComPtr<IFileDialog> dialog;
  HRESULT status = CoCreateInstance(request.is_saving ? CLSID_FileSaveDialog : CLSID_FileOpenDialog,
                                    nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog));
  if (FAILED(status)) return system_error(kShowing, {}, status);
  set_up(*dialog.Get(), request);
  FolderButtonListener listener(*dialog.Get());
  status = dialog->Show(own_window());
  if (listener.folder() || status == HRESULT_FROM_WIN32(ERROR_CANCELLED)) return listener.folder();
  ComPtr<IShellItem> chosen;
  if (SUCCEEDED(status)) status = dialog->GetResult(&chosen);
  if (FAILED(status)) return system_error(kShowing, {}, status);
  return path_of_item(*chosen.Get());
}

}  // namespace sokoscope

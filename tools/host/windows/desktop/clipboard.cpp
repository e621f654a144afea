#include "tools/host/clipboard.h"

#include <windows.h>

#include <cstring>

#include "core/text/strings.h"

namespace sokoscope {

std::string as_clipboard_text(std::string_view text) {
  return replaced(replaced(text, "\r\n", "\n"), "\n", "\r\n");
}

std::string system_clipboard_picture() {
  if (!OpenClipboard(nullptr)) return {};
  std::string bitmap;
  const HANDLE handle = GetClipboardData(CF_DIB);
  if (const void* const data = handle != nullptr ? GlobalLock(handle) : nullptr) {
    bitmap.assign(static_cast<const char*>(data), GlobalSize(handle));
    GlobalUnlock(handle);
  }
  CloseClipboard();
  BITMAPINFOHEADER info{};
  if (bitmap.size() < sizeof info) return {};
  std::memcpy(&info, bitmap.data(), sizeof info);
  // The clipboard has a BMP file without its first header, which says where the pixels start.
  constexpr WORD kBitmapMark = 'B' | 'M' << 8;
  constexpr int kMostPaletteBits = 8;
  const bool has_masks = info.biCompression == BI_BITFIELDS && info.biSize == sizeof info;
  const bool has_full_palette = info.biClrUsed == 0 && info.biBitCount <= kMostPaletteBits;
  const DWORD colours = (has_full_palette ? 1U << info.biBitCount : info.biClrUsed) + has_masks * 3;
  BITMAPFILEHEADER file{kBitmapMark};
  file.bfSize = static_cast<DWORD>(sizeof file + bitmap.size());
  file.bfOffBits = static_cast<DWORD>(sizeof file + info.biSize + colours * sizeof(RGBQUAD));
  return std::string(reinterpret_cast<const char*>(&file), sizeof file) + bitmap;
}

// Windows keeps the text itself, so no other program has to answer.
std::unique_ptr<ClipboardReader> ClipboardReader::open() { return nullptr; }

}  // namespace sokoscope

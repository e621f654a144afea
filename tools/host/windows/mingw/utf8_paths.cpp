// MinGW's std::filesystem::path gives its text as UTF-8, but takes it through `mbrtowc`, for which
// this C runtime has no UTF-8 locale: an é would come back as Ã©. So the linker is told to send
// those calls here.

#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <cwchar>

/// A character above U+FFFF takes two calls, of which the second takes its last byte. A byte that
/// is not UTF-8 becomes U+FFFD.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
  if (bytes == nullptr) return 0;
  if (size == 0) return static_cast<std::size_t>(-2);  // incomplete
  std::array<wchar_t, 2> units{};
  if (state != nullptr) std::memcpy(units.data(), state, sizeof(wchar_t));
  int taken = 1;
  if (units[0] == 0) {
    const int length = std::max(1, std::countl_one(static_cast<unsigned char>(bytes[0])));
    const int count = static_cast<std::size_t>(length) > size
                          ? 0
                          : MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length,
                                                units.data(), units.size());
    if (count == 0) units = {L'\uFFFD', 0};
    if (count > 0) taken = length - (count - 1);
  }
  if (state != nullptr) std::memcpy(state, &units[1], sizeof(wchar_t));
  if (unit != nullptr) *unit = units[0];
  return units[0] == 0 ? 0 : taken;
}

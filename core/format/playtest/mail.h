#pragma once

#include <string>
#include <string_view>

namespace sokoscope {

/// A tester's file without what mail programs do to a text that is pasted into a message: quote
/// marks, tags, no-break spaces, and a blank line after every line. The result has as many lines
/// and as many bytes as `text`, and each paragraph starts on the line where it did.
std::string without_mail_formatting(std::string_view text);

}  // namespace sokoscope

#include "core/format/reading/lines.h"
#include "core/format/slc/slc.h"

namespace sokoscope {
namespace {

Recognition recognise_slc(std::string_view text, const ReadOptions& /*options*/) {
  text = trimmed(without_byte_order_marks(text));
  if (!text.starts_with('<')) return Recognition::No;
  const std::string_view start = text.substr(0, 4096);
  const bool is_xml = text.starts_with("<?xml") || contains_any_case(start, "<SokobanLevels") ||
                      contains_any_case(start, "<LevelCollection") ||
                      (contains_any_case(start, "<Level") && contains_any_case(start, "<L>"));
  return is_xml ? Recognition::Certain : Recognition::No;
}

}  // namespace

/// It takes any XML, so the rows of other XML formats stand before it in the table.
const Format kSlcFormat{
    .name = "slc",
    .description = "SLC",
    .extensions = ".slc .xml",
    .recognise = recognise_slc,
    .read = read_slc,
    .write = [](const Collection& collection, const Legend&) { return write_slc(collection); },
    .rewrite = rewrite_slc,
    .holds = {.notes = false, .lists = false, .other_kinds = false},
    .names_encoding = true,
};

}  // namespace sokoscope

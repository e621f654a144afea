#include <fmt/core.h>

#include "core/format/playtest/playtest.h"
#include "core/text/display.h"
#include "tools/app/documents/convert_files.h"
#include "tools/workbench/playtest/playtests.h"

namespace sokoscope {

void Playtests::ask_to_export_page() {
  const Document& pack = *board_.document();
  const std::vector<std::string_view> extensions = kPageFormat.extension_list();
  shell_.dialogs.show(FileDialog{
      "Export a page for testers", FileDialog::Purpose::Save,
      pack.path().stem().string().append(extensions.front()),
      "One HTML file that plays offline in any browser. It holds no solutions.",
      [this, id = pack.id()](const std::filesystem::path& path) { export_page(id, path); },
      extensions});
}

void Playtests::export_page(DocumentId id, const std::filesystem::path& path) {
  const Document* const pack = library_.find(id);
  if (pack == nullptr) return;
  if (format_of_file(path.filename().string()) != &kPageFormat) {
    return shell_.messages.error("Not exported: a browser needs the name to end in .html.");
  }
  const FileSet files({pack->snapshot()});
  const Result<ConvertedFiles> done = convert_levels(files, files.levels(), {path, &kPageFormat});
  if (!done) return shell_.messages.error("Not exported: " + done.error().text());
  for (const Error& loss : done->losses) shell_.messages.error(loss.text());
  if (const int count = analysis_.summary(id).count(Status::Unsolvable); count > 0) {
    shell_.messages.error(fmt::format("The page has {} that cannot be solved; see Problems.",
                                      counted(count, "level")));
  }
  shell_.messages.notify(
      fmt::format("Exported {} to {}. Drop the files that testers send back on this window.",
                  counted(std::ssize(done->levels), "level"), path.filename().string()));
}

}  // namespace sokoscope

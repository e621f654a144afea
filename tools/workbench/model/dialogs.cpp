#include "tools/workbench/model/dialogs.h"

#include <fmt/format.h>

#include <charconv>

#include "core/text/display.h"
#include "tools/workbench/model/workbench.h"

namespace sokoscope {

void show_dialog(Workbench& workbench, Dialog dialog) {
  workbench.dialog = std::move(dialog);
  workbench.transport.is_playing = false;
  ++workbench.dialogs_shown;
}

void close_dialog(Workbench& workbench) { workbench.dialog.reset(); }

void submit_form(Workbench& workbench, Form form) {
  close_dialog(workbench);
  if (const Result<> done = form.submit(workbench, form.fields); !done) {
    form.error = done.error().text();
    show_dialog(workbench, std::move(form));
  }
}

void ask_for_text(Workbench& workbench, std::string title, Field field,
                  std::function<void(Workbench&, const std::string&)> then) {
  const auto submit = [then = std::move(then)](Workbench& bench, const Form::Fields& fields) {
    then(bench, fields.front().text);
    return Result<>{};
  };
  show_dialog(workbench, Form{std::move(title), "OK", {std::move(field)}, submit});
}

Result<int> number_in(const Field& field, int least, int most) {
  std::string digits = field.text;
  std::erase_if(digits, [](char letter) { return letter == ' ' || letter == ','; });
  int number = 0;
  const char* const end = digits.data() + digits.size();
  const std::from_chars_result read = std::from_chars(digits.data(), end, number);
  if (read.ec == std::errc{} && read.ptr == end && number >= least && number <= most) return number;
  return Error{fmt::format("{} must be a whole number from {} to {}.", field.label, grouped(least),
                           grouped(most))};
}

}  // namespace sokoscope

#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/debug/trace/options.h"
#include "tools/workbench/model/background.h"

namespace sokoscope {

/// Enter gives the first answer. Cancel is always offered, and does nothing.
struct Question {
  struct Answer {
    std::string label;
    Command then;
  };

  std::string title;
  std::string text;
  std::vector<Answer> answers;
};

struct Field {
  enum class Kind : std::uint8_t { Line, Lines, Switch };

  std::string label;
  std::string text;
  std::string hint;
  Kind kind = Kind::Line;
  bool is_on = false;
};

struct Form {
  using Fields = std::vector<Field>;

  std::string title;
  std::string verb;
  Fields fields;

  /// An error keeps the form open, and is shown in it.
  std::function<Result<>(Workbench&, const Fields&)> submit;
  std::string error;
};

struct FileDialog {
  enum class Purpose : std::uint8_t { OpenAny, OpenFile, Save };
  struct Entry {
    std::string name;
    bool is_folder = false;
  };

  std::string title;
  Purpose purpose = Purpose::OpenAny;
  std::string name;  ///< as typed: a name in `folder`, or a whole path
  std::string hint;
  std::function<void(Workbench&, const std::filesystem::path&)> then;
  std::filesystem::path folder;
  std::vector<Entry> entries;  ///< folders first
  std::string error;
};

/// Asks what the numbers or letters of a text stand for.
struct LegendDialog {
  std::string name;
  std::string text;
  std::optional<TraceOptions> trace;  ///< where the text is a game's log
  std::function<void(Workbench&, const Legend&)> then;
  std::array<std::string, kCellKinds.size()> values;  ///< by kind; spaces separate several
};

struct CommandPalette {
  std::string query;
};
struct KeyList {};

using Dialog = std::variant<Question, Form, FileDialog, LegendDialog, CommandPalette, KeyList>;

/// Takes the place of any dialog that is open.
void show_dialog(Workbench& workbench, Dialog dialog);
void close_dialog(Workbench& workbench);

/// `form` is as the user has filled it in.
void submit_form(Workbench& workbench, Form form);

/// A form with one line of text.
void ask_for_text(Workbench& workbench, std::string title, Field field,
                  std::function<void(Workbench&, const std::string&)> then);

/// The whole number in a field. The error names the field and the range.
Result<int> number_in(const Field& field, int least, int most);

}  // namespace sokoscope

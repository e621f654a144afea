#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/format/pack.h"
#include "core/model/result.h"
#include "core/pixels/still.h"
#include "core/probe/report.h"
#include "core/trace/options.h"
#include "tools/host/paths.h"
#include "tools/workbench/shell/background.h"
#include "tools/workbench/shell/folder_dialog.h"

namespace sokoscope {

/// Enter gives the first answer. Cancel, or Close where there is no answer, does nothing.
struct Question {
  struct Answer {
    std::string label;
    Callback then;
  };
  std::string title;
  std::string text;
  std::vector<Answer> answers;
  std::vector<std::string> difference{};  ///< the rows of a unified diff, to show under the text
};

/// A list to pick one answer from.
struct Choice {
  std::string title;
  std::vector<Question::Answer> answers;
};

struct Field {
  enum class Kind : std::uint8_t { Line, Lines, Switch };
  std::string label;
  std::string text;
  std::string hint;
  Kind kind = Kind::Line;
  bool is_on = false;
};

/// The whole number in a field. The error names the field and the range.
Result<int> number_in(const Field& field, int least, int most);

struct Form {
  using Fields = std::vector<Field>;
  std::string title;
  std::string verb;
  Fields fields;

  /// An error keeps the form open, and is shown in it.
  std::function<Result<>(const Fields&)> submit;
  std::string error;
};

/// A form with one line of text.
Form text_form(std::string title, Field field, std::function<void(const std::string&)> then);

struct FileDialog {
  enum class Purpose : std::uint8_t { OpenAny, OpenFile, Save };
  std::string title;
  Purpose purpose = Purpose::OpenAny;
  std::string name;  ///< as typed: a name in `folder`, or a whole path
  std::string hint;
  std::function<void(const std::filesystem::path&)> then;

  /// Files with these extensions are marked out in the list; all are, if there are none.
  std::vector<std::string_view> extensions;

  std::filesystem::path folder;
  std::vector<FolderEntry> entries;  ///< folders first
  std::string error;

  /// Lists a folder. One that cannot be read leaves the dialog where it was, with an error.
  void browse(const std::filesystem::path& path);
  bool has_extension_of(const std::string& file_name) const;
};

/// Asks what the numbers or letters of a text stand for.
struct LegendDialog {
  /// By classic kind, its values with spaces between; and last a legend of all other kinds.
  using Values = std::array<std::string, kCellKinds.size() + 1>;

  std::string name;
  std::string text;
  std::optional<trace::TraceOptions> trace;  ///< where the text is a game's log
  std::function<void(const Legend&, bool keeps)> then;
  ReadOptions options;                  ///< for the preview, with the legend that is typed
  std::vector<Legend> fitting;          ///< that were worked out
  std::filesystem::path settings_file;  ///< in which it can be kept; empty for a text in no file
  bool keeps = false;
  Values values;
  std::vector<Legend::Entry> guesses;  ///< they hold, as guesses, unless the value is typed in
  Labels labels;                       ///< of the guesses
  int shown_guess = 0;
};

/// Asks what the looks of a picture's cells stand for.
struct PictureDialog {
  std::shared_ptr<const pixels::CutPicture> cut;
  std::vector<Flags> names;  ///< by look
  int brush = 1;             ///< in kCellKinds
  std::string cell_size;
  std::function<void(const std::string& cell_size)> cut_again;
  std::function<void(const Grid&)> then;
};

/// A game's own pictures before and after a fault, beside the board that was expected.
struct FaultPictures {
  std::shared_ptr<const probe::GameFault> fault;
  Callback step_through;
};

/// The order for new levels, as it is typed. What is made of it is the Generator's.
struct GenerateDialog {
  Form::Fields fields;
  bool is_for_new_pack = true;
};

/// Shows the two boards of SideBySide.
struct SideBySideDialog {};

struct CommandPalette {
  std::string query;
};

struct KeyList {};

struct ManualDialog {
  int page = 0;
  float scroll = 0;  ///< pixels
};

using Dialog = std::variant<Question, Choice, Form, FileDialog, LegendDialog, FolderDialog,
                            PictureDialog, FaultPictures, GenerateDialog, SideBySideDialog,
                            CommandPalette, KeyList, ManualDialog>;

/// A dialog about the board closes when the activity ends, so its callbacks may refer to the
/// activity and to what is on the board.
enum class DialogScope : std::uint8_t { Window, Board };

/// The one dialog that is open.
class Dialogs {
 public:
  const std::optional<Dialog>& current() const { return current_; }

  template <typename Kind>
  bool shows() const {
    return current_ && std::holds_alternative<Kind>(*current_);
  }

  /// Goes up whenever a dialog is shown.
  int serial() const { return serial_; }

  /// Takes the place of any dialog that is open. A file dialog starts in the last folder.
  void show(Dialog dialog, DialogScope scope = DialogScope::Window);
  void close() { current_.reset(); }
  void close_if_about_board();

  /// `form` is as the user has filled it in.
  void submit(Form form);

  /// Acts on the name in `dialog`: enters a folder, asks before overwriting, or takes the file.
  void accept(FileDialog dialog);

  /// Closes the file dialog that is open with a path that the user has chosen and confirmed.
  void take_file(const std::filesystem::path& path);

  /// The folder that the user is working in: never that of the bundled levels or the records.
  void set_last_folder(std::filesystem::path folder) { last_folder_ = std::move(folder); }

 private:
  std::optional<Dialog> current_;
  DialogScope scope_ = DialogScope::Window;
  int serial_ = 0;
  std::filesystem::path last_folder_;
};

}  // namespace sokoscope

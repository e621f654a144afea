#include "tools/workbench/shell/preferences.h"

#include <cmath>
#include <variant>

#include "tools/app/store/setting_table.h"
#include "tools/host/files.h"
#include "tools/picture/tiles.h"

namespace sokoscope {
namespace {

/// Null for our own art.
Result<std::shared_ptr<const Image>> read_tile_sheet(const std::filesystem::path& path) {
  if (path.empty()) return std::shared_ptr<const Image>();
  const Result<std::string> bytes = read_bytes(path);
  if (!bytes) return bytes.error();
  Result<Image> sheet = decode_tile_sheet(*bytes);
  if (!sheet) return Error{sheet.error().message, {}, path.string()};
  return std::make_shared<const Image>(std::move(*sheet));
}

// How each kind of setting is shown in a field, and read from it again.

void show_in(Field& field, const TextSetting& kind, const Settings& settings) {
  field.text = settings.*kind.member;
}

Result<> read_from(const Field& field, const TextSetting& kind, Settings& settings) {
  settings.*kind.member = field.text;
  return {};
}

void show_in(Field& field, const PathSetting& kind, const Settings& settings) {
  field.text = (settings.*kind.member).string();
}

Result<> read_from(const Field& field, const PathSetting& kind, Settings& settings) {
  if (kind.is_folder && !field.text.empty() && !is_folder(field.text)) {
    return Error{field.text + " is not a folder."};
  }
  settings.*kind.member = field.text.empty() ? "" : absolute_path(field.text);
  return {};
}

template <typename Number>
void show_in(Field& field, const NumberSetting<Number>& kind, const Settings& settings) {
  const long number = std::lround(settings.*kind.member * kind.shown_times);
  field.text = number == 0 ? "" : std::to_string(number);
}

template <typename Number>
Result<> read_from(const Field& field, const NumberSetting<Number>& kind, Settings& settings) {
  const Result<int> number = field.text.empty() ? 0
                                                : number_in(field, kind.least * kind.shown_times,
                                                            kind.most * kind.shown_times);
  if (!number) return number.error();
  settings.*kind.member = static_cast<Number>(*number) / kind.shown_times;
  return {};
}

void show_in(Field& field, const SwitchSetting& kind, const Settings& settings) {
  field.kind = Field::Kind::Switch;
  field.is_on = settings.*kind.member;
}

Result<> read_from(const Field& field, const SwitchSetting& kind, Settings& settings) {
  settings.*kind.member = field.is_on;
  return {};
}

void show_in(Field& field, const ThemeSetting& kind, const Settings& settings) {
  field.kind = Field::Kind::Switch;
  field.is_on = settings.*kind.member == ColourTheme::Light;
}

Result<> read_from(const Field& field, const ThemeSetting& kind, Settings& settings) {
  settings.*kind.member = field.is_on ? ColourTheme::Light : ColourTheme::Dark;
  return {};
}

}  // namespace

Preferences::Preferences(std::filesystem::path folder, Messages& messages)
    : folder_(std::move(folder)), messages_(messages) {
  Loaded<Settings> loaded = load_settings(folder_);
  settings_ = saved_ = std::move(loaded.value);
  for (std::string& message : loaded.messages) messages_.error(std::move(message));
  if (const Result<std::shared_ptr<const Image>> sheet = read_tile_sheet(settings_.tile_sheet)) {
    tile_sheet_ = *sheet;
  } else {
    messages_.error("The tile sheet is not used: " + sheet.error().text());
  }
}

void Preferences::save(Settings settings) {
  apply(std::move(settings));
  if (const Result<> saved = save_settings(settings_, saved_, folder_)) {
    saved_ = settings_;
  } else {
    messages_.error("The settings could not be saved, and apply only until you quit: " +
                    saved.error().text());
  }
}

Form Preferences::form(const Callback& then) {
  Form form{"Settings", "Save"};
  for (const Setting& setting : all_settings()) {
    Field& field =
        form.fields.emplace_back(Field{std::string(setting.label), "", std::string(setting.hint)});
    std::visit([&](const auto& kind) { show_in(field, kind, settings_); }, setting.kind);
  }
  form.submit = [this, then](const Form::Fields& fields) {
    Result<> done = submit(fields);
    if (done) then();
    return done;
  };
  return form;
}

Result<> Preferences::submit(const Form::Fields& fields) {
  Settings changed = settings_;
  for (std::size_t row = 0; row < fields.size(); ++row) {
    const auto read = [&](const auto& kind) { return read_from(fields[row], kind, changed); };
    if (Result<> done = std::visit(read, all_settings()[row].kind); !done) return done;
  }
  const Result<std::shared_ptr<const Image>> sheet = read_tile_sheet(changed.tile_sheet);
  if (!sheet) return sheet.error();
  tile_sheet_ = *sheet;
  save(std::move(changed));
  return {};
}

}  // namespace sokoscope

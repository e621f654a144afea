#pragma once

#include <optional>

#include "tests/support/scratch.h"
#include "tools/workbench/model/workbench.h"
#include "tools/workbench/ui/interface.h"

namespace sokoscope {

/// The whole workbench with no platform under it. It is used as a person would use it: by keys, and
/// by pointing at what it shows.
class Rig : private Desktop, private Graphics {
 public:
  Rig();
  ~Rig() override;

  /// Ends the program, as a crash would or in good order, and starts it again with no arguments.
  enum class Ending : std::uint8_t { Crash, Quit };
  void restart(Ending ending);

  Workbench& bench() { return *bench_; }
  Interface& interface() { return *interface_; }
  const Session& session() const { return bench_->board.session(); }

  std::filesystem::path path(const std::string& name) const { return scratch_.path() / name; }
  std::filesystem::path write(const std::string& name, std::string_view text) const {
    return scratch_.write(name, text);
  }
  std::string read(const std::string& name) const { return scratch_.read(name); }

  /// It is off to begin with.
  void set_animation(bool is_on);

  void drop(const std::filesystem::path& file_or_folder);

  /// Writes a file and drops it on the window.
  void open(const std::string& name, std::string_view text);

  /// Chords with spaces between them, all at once: "Right Right Ctrl+Z".
  void press(std::string_view chords);
  void type(std::string_view text);

  /// Runs a command from the palette, by its label.
  void command(std::string_view label);

  /// Aims at the first thing shown whose text holds `text`, an exact match before others. Throws,
  /// listing what is shown, where there is none.
  Rect find(std::string_view text) const;
  bool shows(std::string_view text) const;
  void click(std::string_view text) { click(find(text).centre()); }
  void point(ImVec2 at);
  void click(ImVec2 at, int button = 0, Modifiers modifiers = {}) { drag({at}, button, modifiers); }
  void drag(const std::vector<ImVec2>& points, int button = 0, Modifiers modifiers = {});
  void wheel(float turns, Modifiers modifiers = {});

  /// The middle of a cell on the board, or in the inspector with "grid".
  ImVec2 cell(int row, int column, std::string_view on = "board") const;

  /// Draws until nothing is left to do; the first waits for background work too.
  void settle();
  void draw_until_idle();
  void build_frame();

  /// Lets time pass, in beats as the program has them.
  void wait(double seconds);

  /// The position on the board, as in `grid_from`.
  const Grid& grid() const { return session().shown().grid; }
  const std::vector<Landmark>& landmarks() const { return landmarks_; }

  std::string clipboard;
  std::string copied_picture;
  std::vector<Sound> sounds;
  ImVec2 size{1280, 720};
  float scale = 1;

 private:
  Result<std::string> clipboard_text() override { return clipboard; }
  std::string clipboard_picture() override { return copied_picture; }
  void set_clipboard_text(const std::string& text) override { clipboard = text; }
  void play(Sound sound) override { sounds.push_back(sound); }
  std::uintptr_t upload(const Image& /*image*/) override { return ++textures_made_; }
  void release(std::uintptr_t /*texture*/) override {}
  std::optional<FontFile> find_font(Typeface typeface, char32_t character) override;
  void font_atlas_changed() override {}
  void launch();

  Scratch scratch_;
  std::optional<Workbench> bench_;
  std::optional<Interface> interface_;
  std::vector<Landmark> landmarks_;
  std::uintptr_t textures_made_ = 0;
};

}  // namespace sokoscope

#include "tools/workbench/ui/interface.h"

#include "tools/workbench/ui/dialogs/card.h"
#include "tools/workbench/ui/kit/imgui_versions.h"
#include "tools/workbench/ui/panels/bars.h"
#include "tools/workbench/ui/panels/layout.h"

namespace sokoscope {
namespace {

/// ImGui needs this many to size a popup or to hand a field the keyboard.
constexpr int kSettlingFrames = 3;

bool is_menu_open() { return ImGui::GetCurrentContext()->OpenPopupStack.Size > 0; }

void begin_full_window(const char* id, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings);
  ImGui::PopStyleVar();
}

}  // namespace

class Interface::Parts {
 public:
  Parts(Workbench& workbench, Graphics& graphics)
      : bench_(workbench), fonts_(graphics), art_(graphics) {}

  void build_frame(ImVec2 size, float monitor_scale, float seconds) {
    frames_owed = std::max(0, frames_owed - 1);
    if (!input.empty()) frames_owed = kSettlingFrames;
    take_input();
    const Settings& settings = bench_.shell.settings();
    const Theme& theme = settings.theme == ColourTheme::Light ? kLightTheme : kDarkTheme;
    const float scale =
        settings.interface_scale > 0 ? static_cast<float>(settings.interface_scale) : monitor_scale;
    fonts_.update(scale);
    style_imgui(theme, scale);
    art_.use(theme.tiles, bench_.shell.preferences.tile_sheet());
    ImGui::GetIO().DisplaySize = size;
    // After a rest, an animation starts from its beginning and a key does not count as long held.
    ImGui::GetIO().DeltaTime = std::clamp(seconds, 1e-4F, was_animating_ ? 0.1F : 1.F / 60);
    if (landmarks != nullptr) landmarks->clear();

    const Painter painter(theme, fonts_, scale, landmarks);
    const Headline headline = headline_of(bench_.navigator, bench_.board, bench_.analysis);
    Requests requests;
    for (const PanelId panel : std::exchange(bench_.shell.view.panel_requests, {}))
      layout_.show(panel);
    ImGui::NewFrame();
    imgui::push_font(fonts_.face(Font::Text), fonts_.size(Font::Text));
    draw({bench_, painter, theme, art_, derived_, headline, requests},
         Rect::at({0, 0}, size.x, size.y));
    ImGui::PopFont();
    ImGui::Render();

    const bool hover_moved =
        std::exchange(bench_.shell.view.hovered, requests.hovered) != requests.hovered;
    for (const DeferredCommand& command : requests.commands) command(bench_);
    was_animating_ = requests.is_animating;
    if (hover_moved || was_animating_ || fonts_.is_stale()) frames_owed = std::max(frames_owed, 1);
    if (!requests.commands.empty()) frames_owed = kSettlingFrames;
  }

  const char* clipboard() {
    const Result<std::string> text = bench_.shell.desktop.clipboard_text();
    if (!text) bench_.shell.messages.notify("Cannot paste: " + text.error().message);
    clipboard_ = text ? *text : "";
    return clipboard_.c_str();
  }
  void set_clipboard(const char* text) { bench_.shell.desktop.set_clipboard_text(text); }

  InputQueue input;
  int frames_owed = kSettlingFrames;
  std::vector<Landmark>* landmarks = nullptr;

 private:
  /// Says whether a field is about to take the keyboard.
  bool is_focus_pending() const {
    return dialogs_seen_ != bench_.shell.dialogs.serial() ||
           filter_requests_seen_ != bench_.shell.view.filter_requests;
  }

  void take_focus_requests() {
    if (!is_focus_pending()) return;
    if (std::exchange(dialogs_seen_, bench_.shell.dialogs.serial()) !=
        bench_.shell.dialogs.serial()) {
      dialog_ = bench_.shell.dialogs.current();
      dialog_state_ = {};
      imgui::close_popups();
    }
    filter_requests_seen_ = bench_.shell.view.filter_requests;
    imgui::stop_typing();
    input.hold(kSettlingFrames);
  }

  void take_input() {
    take_focus_requests();
    // Keys typed while the first file is read are meant for its board.
    if (bench_.opener.is_busy() && !bench_.board.has_board() && !input.empty()) input.hold(1);
    input.drain({
        .is_keyboard_taken =
            [&] {
              return bench_.shell.dialogs.current() || is_menu_open() || imgui::is_typing() ||
                     is_focus_pending();
            },
        .on_key =
            [&](const KeyPress& press) {
              if (!press_chord(bench_, press.chord()) && !press.pad_digit.empty()) {
                press_chord(bench_, KeyPress{press.pad_digit, press.modifiers}.chord());
              }
              // What a quick job has made must be there for the next key.
              bench_.shell.background.deliver();
            },
        .on_drop =
            [&](const FileDrop& drop) {
              bench_.shell.dialogs.close();  // it is about what was on the board
              bench_.opener.open({drop.paths});
            },
    });
    take_focus_requests();
    if (!bench_.shell.dialogs.current() && dialog_) {
      dialog_.reset();
      imgui::stop_typing();
    }
  }

  void draw(const Ui& ui, Rect window) {
    const float bar_height = ui.px(34);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, (bar_height - ImGui::GetFontSize()) / 2});
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
    begin_full_window("workbench",
                      ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    draw_menu_bar(ui, window.cut_top(bar_height));
    if (is_menu_open() && imgui::was_pressed(ImGuiKey_Escape)) imgui::close_popups();
    layout_.draw(ui, window);
    ImGui::End();
    if (!dialog_) return;
    if (landmarks != nullptr) landmarks->clear();
    begin_full_window("dialog", ImGuiWindowFlags_NoBackground);
    ImGui::PushID(dialogs_seen_);
    std::visit([&](auto& dialog) { draw_dialog(ui, dialog, dialog_state_); }, *dialog_);
    ImGui::PopID();
    ImGui::End();
  }

  Workbench& bench_;
  Fonts fonts_;
  Art art_;
  Derived derived_;
  PanelLayout layout_;
  std::optional<Dialog> dialog_;  ///< a copy, which the user fills in
  DialogState dialog_state_;
  int dialogs_seen_ = 0;
  int filter_requests_seen_ = 0;
  bool was_animating_ = false;
  std::string clipboard_;
};

Interface::Interface(Workbench& workbench, Graphics& graphics)
    : parts_(std::make_unique<Parts>(workbench, graphics)) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // an idle window draws nothing
  imgui::prepare_input();
  imgui::connect_clipboard(*parts_);
}

Interface::~Interface() { ImGui::DestroyContext(); }

void Interface::push(InputEvent event) { parts_->input.push(std::move(event)); }

void Interface::build_frame(ImVec2 size, float monitor_scale, float seconds) {
  parts_->build_frame(size, monitor_scale, seconds);
}

bool Interface::needs_frame() const { return parts_->frames_owed > 0 || !parts_->input.empty(); }

void Interface::invalidate() { parts_->frames_owed = std::max(parts_->frames_owed, 1); }

void Interface::list_landmarks_in(std::vector<Landmark>& landmarks) {
  parts_->landmarks = &landmarks;
}

}  // namespace sokoscope

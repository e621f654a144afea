#pragma once

// Every difference between Dear ImGui 1.86 and 1.92 that we meet is in this header.

#include <imgui.h>
#include <imgui_internal.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "tools/workbench/ui/kit/stand_ins.h"

#if IMGUI_VERSION_NUM < 19200 && __has_include(<imgui_freetype.h>)
#include <imgui_freetype.h>
#define SOKOSCOPE_IMGUI_FREETYPE
#endif

namespace sokoscope::imgui {

/// The keys that ImGui's own text fields and menus listen for, by our names for them.
inline constexpr std::array<std::pair<std::string_view, int>, 21> kKeys{{
    {"Tab", ImGuiKey_Tab},
    {"Left", ImGuiKey_LeftArrow},
    {"Right", ImGuiKey_RightArrow},
    {"Up", ImGuiKey_UpArrow},
    {"Down", ImGuiKey_DownArrow},
    {"PageUp", ImGuiKey_PageUp},
    {"PageDown", ImGuiKey_PageDown},
    {"Home", ImGuiKey_Home},
    {"End", ImGuiKey_End},
    {"Insert", ImGuiKey_Insert},
    {"Delete", ImGuiKey_Delete},
    {"Backspace", ImGuiKey_Backspace},
    {"Space", ImGuiKey_Space},
    {"Enter", ImGuiKey_Enter},
    {"Escape", ImGuiKey_Escape},
    {"A", ImGuiKey_A},
    {"C", ImGuiKey_C},
    {"V", ImGuiKey_V},
    {"X", ImGuiKey_X},
    {"Y", ImGuiKey_Y},
    {"Z", ImGuiKey_Z},
}};

#if IMGUI_VERSION_NUM < 18700

inline void prepare_input() {
  for (const auto& [name, key] : kKeys) ImGui::GetIO().KeyMap[key] = key;
}
inline void set_key(int key, bool is_down) { ImGui::GetIO().KeysDown[key] = is_down; }
inline void set_modifiers(bool ctrl, bool shift, bool alt) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = ctrl;
  io.KeyShift = shift;
  io.KeyAlt = alt;
}
inline void set_pointer(ImVec2 position) { ImGui::GetIO().MousePos = position; }
inline void set_button(int button, bool is_down) { ImGui::GetIO().MouseDown[button] = is_down; }
inline void add_wheel(float x, float y) {
  ImGui::GetIO().MouseWheelH += x;
  ImGui::GetIO().MouseWheel += y;
}
inline bool was_pressed(int key) { return ImGui::IsKeyPressed(key, false); }

#else

/// Our own queue has already spread the events over frames.
inline void prepare_input() { ImGui::GetIO().ConfigInputTrickleEventQueue = false; }
inline void set_key(int key, bool is_down) {
  ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(key), is_down);
}
inline void set_modifiers(bool ctrl, bool shift, bool alt) {
  set_key(ImGuiMod_Ctrl, ctrl);
  set_key(ImGuiMod_Shift, shift);
  set_key(ImGuiMod_Alt, alt);
}
inline void set_pointer(ImVec2 position) {
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
}
inline void set_button(int button, bool is_down) {
  ImGui::GetIO().AddMouseButtonEvent(button, is_down);
}
inline void add_wheel(float x, float y) { ImGui::GetIO().AddMouseWheelEvent(x, y); }
inline bool was_pressed(int key) { return ImGui::IsKeyPressed(static_cast<ImGuiKey>(key), false); }

#endif

/// Whether a text field had the keyboard in the last frame. `WantTextInput` says so a frame late.
inline bool is_typing() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return context.ActiveId != 0 && context.InputTextState.ID == context.ActiveId;
}

inline void stop_typing() { ImGui::ClearActiveID(); }
inline void close_popups() {
  if (ImGui::GetCurrentContext()->OpenPopupStack.Size > 0) ImGui::ClosePopupToLevel(0, true);
}

/// What a text field is to paste. It lasts until the next call.
inline const char* text_to_paste(const char* clipboard) {
  static std::string text;
  text = with_stand_ins(clipboard).value_or("");
  return text.c_str();
}

/// `Owner` has `const char* clipboard()` and `set_clipboard(const char*)`.
template <typename Owner>
void connect_clipboard(Owner& owner) {
#if IMGUI_VERSION_NUM < 19110
  ImGuiIO& io = ImGui::GetIO();
  io.ClipboardUserData = &owner;
  io.GetClipboardTextFn = [](void* self) {
    return text_to_paste(static_cast<Owner*>(self)->clipboard());
  };
  io.SetClipboardTextFn = [](void* self, const char* text) {
    static_cast<Owner*>(self)->set_clipboard(without_stand_ins(text).c_str());
  };
#else
  ImGuiPlatformIO& io = ImGui::GetPlatformIO();
  io.Platform_ClipboardUserData = &owner;
  io.Platform_GetClipboardTextFn = [](ImGuiContext*) {
    return text_to_paste(
        static_cast<Owner*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)->clipboard());
  };
  io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
    static_cast<Owner*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)
        ->set_clipboard(without_stand_ins(text).c_str());
  };
#endif
}

#if IMGUI_VERSION_NUM < 19200

/// Glyphs must be in the atlas before they are drawn, and the atlas is uploaded whole.
#define SOKOSCOPE_IMGUI_STATIC_ATLAS
inline constexpr bool kLoadsGlyphsAsNeeded = false;

inline ImTextureID texture_id(std::uintptr_t name) {
  return reinterpret_cast<ImTextureID>(name);  // NOLINT(performance-no-int-to-ptr): ImGui's way
}
inline void push_font(ImFont* font, float /*size*/) { ImGui::PushFont(font); }
inline bool build_atlas(ImFontAtlas& atlas) {
#ifdef SOKOSCOPE_IMGUI_FREETYPE
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
  atlas.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
  return atlas.Build();
}
inline void run_without_renderer() {
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

#else

inline ImTextureID texture_id(std::uintptr_t name) { return name; }
inline void push_font(ImFont* font, float size) { ImGui::PushFont(font, size); }
inline bool build_atlas(ImFontAtlas& /*atlas*/) { return true; }
inline constexpr bool kLoadsGlyphsAsNeeded = true;
inline void run_without_renderer() {
  ImGui::GetIO().BackendFlags |=
      ImGuiBackendFlags_RendererHasVtxOffset | ImGuiBackendFlags_RendererHasTextures;
}

#endif

}  // namespace sokoscope::imgui

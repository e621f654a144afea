#pragma once

#include <span>
#include <string>

#include "tools/workbench/ui/kit/icons.h"

namespace sokoscope {

// An `id` is always a literal of ours. Of two controls that overlap, the first drawn gets the
// pointer.

struct Touch {
  bool is_hovered = false;
  bool is_held = false;
  bool was_clicked = false;
};

/// An invisible control.
Touch touch(const char* id, Rect rect, ImGuiButtonFlags buttons = ImGuiButtonFlags_MouseButtonLeft);

enum class Look : std::uint8_t { Plain, Primary, Quiet, Chosen, Disabled };

float button_width(const Painter& painter, std::string_view label);
bool button(const Painter& painter, const char* id, Rect rect, std::string_view label,
            Look look = Look::Plain, std::string_view tip = {});
bool icon_button(const Painter& painter, const char* id, Rect rect, Icon icon, std::string_view tip,
                 Look look = Look::Plain);

/// A label with a box before it. Returns whether it was clicked.
bool checkbox(const Painter& painter, const char* id, Rect rect, std::string_view label,
              bool is_on);

/// Cuts a row of tabs off the left of `strip`, and returns the one that is now chosen.
int tabs(const Painter& painter, const char* id, Rect& strip, std::span<const std::string> labels,
         int chosen);

/// Buttons side by side of which one is down, cut off the left of `strip`.
int choice(const Painter& painter, const char* id, Rect& strip, std::span<const std::string> labels,
           int chosen);

struct FieldOptions {
  std::string_view hint;  ///< shown while the field is empty
  bool take_focus = false;
  bool is_multiline = false;
};
struct FieldEvent {
  bool was_changed = false;
  bool was_entered = false;
};
FieldEvent text_field(const Painter& painter, const char* id, Rect rect, std::string& text,
                      const FieldOptions& options = {});

void progress_bar(const Painter& painter, Rect rect, float share);

/// A name on the left and its value on the right.
void fact(const Painter& painter, Rect row, std::string_view name, std::string_view value,
          Colour colour);

/// What an empty panel shows: why it is empty, and what to do about it.
void guidance(const Painter& painter, Rect rect, std::string_view text);

enum class Axis : std::uint8_t { Horizontal, Vertical };

/// The handle on a border between panels. While it is dragged, returns where the pointer is.
std::optional<float> splitter(const Painter& painter, const char* id, Rect border, Axis axis);

}  // namespace sokoscope

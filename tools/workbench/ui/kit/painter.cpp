#include "tools/workbench/ui/kit/painter.h"

#include <cfloat>

#include "core/text/display.h"
#include "tools/workbench/ui/kit/imgui_versions.h"

namespace sokoscope {
namespace {

/// No screen shows more of one text, and a title may be megabytes long.
constexpr std::size_t kMostBytesShown = 2'000;

ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }

}  // namespace

void Painter::fill(Rect rect, Colour colour, float rounding) const {
  if (!rect.empty()) canvas().AddRectFilled(rect.min(), rect.max(), packed(colour), rounding);
}

void Painter::outline(Rect rect, Colour colour, float rounding, float thickness) const {
  canvas().AddRect(rect.min(), rect.max(), packed(colour), rounding, 0, thickness);
}

void Painter::line(ImVec2 from, ImVec2 to, Colour colour, float thickness) const {
  canvas().AddLine({from.x - 0.5F, from.y - 0.5F}, {to.x - 0.5F, to.y - 0.5F}, packed(colour),
                   thickness);
}

void Painter::disc(ImVec2 centre, float radius, Colour colour) const {
  canvas().AddCircleFilled(centre, radius, packed(colour));
}

void Painter::ring(ImVec2 centre, float radius, Colour colour, float thickness) const {
  canvas().AddCircle(centre, radius, packed(colour), 0, thickness);
}

void Painter::triangle(ImVec2 a, ImVec2 b, ImVec2 c, Colour colour) const {
  // ImGui smooths the edges only of a clockwise shape.
  if ((b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x)) std::swap(b, c);
  canvas().AddTriangleFilled(a, b, c, packed(colour));
}

void Painter::image(const Texture& texture, Rect rect, Rect part) const {
  canvas().AddImage(imgui::texture_id(texture.name()), rect.min(), rect.max(), part.min(),
                    part.max());
}

float Painter::width_of(std::string_view text, Font font) const {
  if (text.empty()) return 0;
  text = text.substr(0, kMostBytesShown);
  fonts.need(text);
  return std::ceil(
      fonts.face(font)->CalcTextSizeA(fonts.size(font), FLT_MAX, 0, text.begin(), text.end()).x);
}

std::size_t Painter::fitting_bytes(std::string_view text, float width, Font font) const {
  const char* rest = text.begin();
  fonts.face(font)->CalcTextSizeA(fonts.size(font), std::max(0.F, width), 0, text.begin(),
                                  text.end(), &rest);
  return rest - text.begin();
}

float Painter::text(Rect rect, std::string_view text, Colour colour, Font font, Align align) const {
  if (text.empty() || rect.empty()) return 0;
  std::string shown = printable(text.substr(0, kMostBytesShown));
  float width = width_of(shown, font);
  const bool is_cut = width > rect.width() + 1;
  if (is_cut) {
    if (is_pointed_at(rect)) tooltip(text);
    shown.resize(fitting_bytes(shown, rect.width() - width_of("…", font), font));
    shown += "…";
    width = width_of(shown, font);
  }
  const float slack = (rect.width() - width) * static_cast<int>(align) / 2;
  const ImVec2 corner{std::floor(rect.left + slack),
                      std::floor(rect.centre().y - fonts.size(font) / 2)};
  canvas().AddText(fonts.face(font), fonts.size(font), corner, packed(colour), shown.data(),
                   shown.data() + shown.size());
  if (landmarks_ != nullptr) {
    landmarks_->push_back({std::string(text), Rect::at(corner, width, fonts.size(font)), is_cut});
  }
  return width;
}

std::vector<std::string> Painter::wrapped(std::string_view text, float width, Font font) const {
  std::vector<std::string> lines;
  text = text.substr(0, kMostBytesShown);
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    const std::string whole = printable(text.substr(start, end - start));
    start = end + 1;
    std::string_view rest = whole;
    while (width_of(rest, font) > width) {
      const std::size_t fits = fitting_bytes(rest, width, font);
      if (fits == 0) break;
      const std::size_t space = rest.rfind(' ', fits);
      const bool breaks_at_space = space != std::string_view::npos && space > 0;
      lines.emplace_back(rest.substr(0, breaks_at_space ? space : fits));
      rest.remove_prefix(breaks_at_space ? space + 1 : fits);
    }
    lines.emplace_back(rest);
  }
  return lines;
}

float Painter::paragraph(Rect rect, std::string_view text, Colour colour, Font font,
                         Align align) const {
  const Painter unrecorded(theme, fonts, scale_, nullptr);
  Rect row = Rect::at(rect.min(), rect.width(), line_height(font));
  for (const std::string& line : wrapped(text, rect.width(), font)) {
    unrecorded.text(row, line, colour, font, align);
    row = row.moved(0, row.height());
  }
  landmark(text, {rect.left, rect.top, rect.right, row.top});
  return row.top - rect.top;
}

float Painter::height_of_paragraph(std::string_view text, float width, Font font) const {
  return wrapped(text, width, font).size() * line_height(font);
}

void Painter::tooltip(std::string_view text) const {
  float width = 0;
  for (const std::string& line : wrapped(text, px(420), Font::Small)) {
    width = std::max(width, width_of(line, Font::Small) + 1);
  }
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(9), px(6)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(5));
  ImGui::BeginTooltip();
  const Rect rect = Rect::at(ImGui::GetCursorScreenPos(), width, 0);
  ImGui::Dummy({width, paragraph(rect, text, theme.text, Font::Small)});
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

void Painter::landmark(std::string_view name, Rect rect) const {
  if (landmarks_ != nullptr) landmarks_->push_back({std::string(name), rect});
}

bool Painter::is_pointed_at(Rect rect) {
  // A drag from elsewhere points at nothing, but a press here must not hide what is being pressed.
  const bool allows_active = imgui::is_typing() || rect.contains(ImGui::GetIO().MouseClickedPos[0]);
  return ImGui::IsMouseHoveringRect(rect.min(), rect.max()) &&
         ImGui::IsWindowHovered(allows_active ? ImGuiHoveredFlags_AllowWhenBlockedByActiveItem
                                              : ImGuiHoveredFlags_None);
}

}  // namespace sokoscope

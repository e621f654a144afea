#include "tests/core/format/games/game_files.h"

#include <stdexcept>

#include "core/format/reading/lines.h"
#include "core/format/write.h"
#include "core/text/strings.h"

namespace sokoscope {

ReadOptions reading_with(std::string_view legend, NamedTexts files) {
  return {
      .legend = *Legend::parse(legend),
      .read_neighbour = [files = std::move(files)](std::string_view path) -> Result<std::string> {
        const auto found = files.find(std::string(path));
        if (found != files.end()) return found->second;
        return Error{.message = "no such file", .kind = ErrorKind::NoSuchFile};
      }};
}

Pack game_pack(std::string text, const ReadOptions& options) {
  Result<Pack> pack = read_pack(std::move(text), options);
  if (!pack) throw std::runtime_error(pack.error().text());
  return std::move(*pack);
}

Error refusal_of(std::string text, const ReadOptions& options) {
  const Result<Pack> pack = read_pack(std::move(text), options);
  if (pack) throw std::runtime_error("the text was read");
  return pack.error();
}

Rows first_board(std::string text, const ReadOptions& options) {
  return game_pack(std::move(text), options).levels.at(0).grid.rows();
}

std::string written_at(const Pack& pack, Cell cell) {
  const Place place = pack.levels.at(0).source.place_of(cell);
  return std::string(Lines(pack.text)[place.line - 1].substr(place.column - 1));
}

Result<std::string> with_board(const Pack& pack, const Rows& board) {
  std::vector<Level> levels = pack.levels;
  levels.at(0).grid = Grid::from_rows(board);
  const Result<Written> written = rewrite_pack(pack, levels);
  if (!written) return written.error();
  return written->text;
}

std::string doubts_of(const Pack& pack) {
  std::string messages;
  for (const Error& doubt : pack.unread) append_line(messages, doubt.text());
  return messages;
}

std::string level_doubts(const Pack& pack) {
  std::string messages;
  for (const Doubt& doubt : pack.levels.at(0).source.doubts) {
    append_line(messages, (doubt.kind == Doubt::Kind::Guess ? "guess: " : "") + doubt.message);
  }
  return messages;
}

std::string level_doubts(std::string text, const ReadOptions& options) {
  return level_doubts(game_pack(std::move(text), options));
}

}  // namespace sokoscope

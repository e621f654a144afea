#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>

namespace sokoscope {

/// A place in a file, from 1; columns count characters. 0 where it is not known.
struct Place {
  int line = 0;
  int column = 0;

  bool operator==(const Place&) const = default;
};

/// Causes that a caller does something about, beyond showing the message. A message names no flag
/// and no menu: each front end adds its own advice, by the kind.
enum class ErrorKind : std::uint8_t {
  Other,
  OverLimit,
  NeedsLegend,  ///< a grid of numbers; `suggestion` is the legend that fits, where one does
  Binary,
  ForeignSymbols,    ///< a board whose symbols mean something else; `suggestion` likewise
  AmbiguousLegend,   ///< several legends fit equally well; `suggestion` has one a line
  LegendLacksValue,  ///< for a cell that is to be written; `suggestion` is a legend that has one
  NeedsPairOrder,    ///< bare pairs of coordinates make a sound level in either order
  NeedsDirections,   ///< moves in a spelling that was not given
  UnknownRule,
  UnknownFormat,     ///< of a file that is to be written
  OneLevelOnly,      ///< several levels were to be written in a format that holds one
  ExportOnly,        ///< the edit cannot be made in the file, but can be written to a new one
  ChangedOnDisk,     ///< since the file was read
  WouldLoseData,     ///< if the file were replaced
  NeedsFrameHeight,  ///< frames of a log that nothing separates; `suggestion` is their height
  CursorDrawn,       ///< a log that redraws single cells, and holds no whole frames
  NeedsInclude,      ///< a search left all levels out; `suggestion` is a glob for some
  GuessedLegend,     ///< `suggestion` is the whole legend, with the guessed meanings
  UnreadBoard,       ///< what was not read looks like a board or a part of one
  UnknownName,       ///< of a thing beside the board; `suggestion` is that name
  NoSuchFile,        ///< of a file that another names, such as a tile set
};

/// An expected failure. A bug asserts instead.
struct Error {
  std::string message;
  Place place;
  std::string file;  ///< filled in by whoever knows it
  ErrorKind kind = ErrorKind::Other;
  std::string suggestion{};  ///< a value that would mend it, as the kind says; mostly empty

  /// "file:line:column: message", with as much of the place as is known.
  std::string text() const {
    std::string where = file;
    for (const int number : {place.line, place.column}) {
      if (number > 0) where += (where.empty() ? "" : ":") + std::to_string(number);
    }
    return where.empty() ? message : where + ": " + message;
  }
};

/// A value, or the reason why there is none. `Result<>` is for work that yields nothing.
template <typename T = std::monostate>
class [[nodiscard]] Result {
 public:
  Result() = default;
  Result(T value) : state_(std::move(value)) {}
  Result(Error error) : state_(std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }
  T& operator*() { return std::get<0>(state_); }
  const T& operator*() const { return std::get<0>(state_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(state_); }

 private:
  std::variant<T, Error> state_;
};

}  // namespace sokoscope

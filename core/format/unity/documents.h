#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/format/pack.h"

namespace sokoscope {

/// A value in one of Unity's YAML files.
struct UnityValue {
  enum class Kind : std::uint8_t {
    Plain,
    Quoted,
    Number,  ///< out of a packed array
    Map,
    List,
  };

  Kind kind = Kind::Plain;
  std::uint32_t offset = 0;  ///< in the file's text
  std::string key{};         ///< empty in a list
  std::string text{};
  std::vector<UnityValue> items{};

  /// An empty value where there is no such key.
  const UnityValue& operator[](std::string_view item_key) const;

  bool is_scalar() const { return kind != Kind::Map && kind != Kind::List; }
  double number(double fallback = 0) const;

  /// Of a reference, `{fileID: 4, guid: ...}`; 0 for none.
  std::int64_t file_id() const;
  const std::string& guid() const { return (*this)["guid"].text; }
};

/// One object of a file, from its line `--- !u!4 &17` on.
struct UnityDocument {
  std::string type;  ///< "Transform"
  std::int64_t id = 0;
  bool is_stripped = false;  ///< it only stands for an object in an instance of a prefab
  Span span;
  std::shared_ptr<UnityValue> fields;
};

bool is_unity_text(std::string_view text);

/// Leaves out the types that say nothing of a board, such as meshes, which are most of a scene.
Result<std::vector<UnityDocument>> parse_unity_documents(std::string_view text);

/// Unity writes an array of integers or enums as one word of hex digits. Makes a list of `value`
/// if it is such a word, and its numbers are small enough to be tiles.
void unpack_numbers(UnityValue& value);

}  // namespace sokoscope

#include <iterator>
#include <nlohmann/json.hpp>

#include "core/format/literal/parsers.h"
#include "core/text/strings.h"

namespace sokoscope {
namespace {

/// The parser reports no positions, so its input notes how far it has been read.
struct WatchedInput {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at = nullptr;
  const char** read_so_far = nullptr;

  reference operator*() const { return *at; }
  WatchedInput& operator++() {
    *read_so_far = ++at;
    return *this;
  }
  bool operator==(const WatchedInput& other) const { return at == other.at; }
};

/// Takes the parser's events.
class JsonBuilder {
 public:
  explicit JsonBuilder(std::string_view text)
      : text_(text), read_so_far_(text.data()), taken_(text.data()), open_(1) {}

  std::optional<Literals> build() && {
    const WatchedInput begin{text_.data(), &read_so_far_};
    const WatchedInput end{text_.data() + text_.size(), &read_so_far_};
    if (!nlohmann::json::sax_parse(begin, end, this)) return std::nullopt;
    return Literals{std::move(open_[0].items[0]), std::move(fault_)};
  }

  bool null() { return add(Literal::Kind::Word); }
  bool boolean(bool /*value*/) { return add(Literal::Kind::Word); }
  bool number_integer(std::int64_t /*value*/) { return add_number(); }
  bool number_unsigned(std::uint64_t /*value*/) { return add_number(); }
  bool number_float(double /*value*/, const std::string& /*text*/) { return add_number(); }
  bool string(std::string& /*value*/) { return add(Literal::Kind::String); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(); }
  bool start_array(std::size_t /*size*/) { return open(); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& /*value*/) {
    key_ = inside(take_token());
    return true;
  }

  static bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                          const nlohmann::json::exception& /*error*/) {
    return false;
  }

 private:
  static std::string_view inside(std::string_view text) { return text.substr(1, text.size() - 2); }

  std::string_view take_token() {
    std::string_view token(std::exchange(taken_, read_so_far_), read_so_far_);
    token.remove_prefix(std::min(token.find_first_not_of(" \t\r\n,:"), token.size()));
    return token;
  }

  bool add(Literal::Kind kind) { return add(kind, take_token()); }

  bool add(Literal::Kind kind, std::string_view token) {
    const std::string_view value = kind == Literal::Kind::String ? inside(token) : token;
    if (too_deep_ == 0) open_.back().items.push_back({kind, false, key_, token, value});
    key_ = {};
    return true;
  }

  /// The parser has read one character more, to see that the number ends.
  bool add_number() {
    std::string_view token = take_token();
    if (!is_digit(token.back())) token.remove_suffix(1);
    return add(Literal::Kind::Word, token);
  }

  bool open() {
    take_token();
    if (too_deep_ > 0 || std::ssize(open_) > kDeepestLiteral) {
      if (!fault_) fault_ = nested_too_deep(text_, read_so_far_ - 1 - text_.data());
      ++too_deep_;
      return true;
    }
    open_.push_back({Literal::Kind::Group, false, std::exchange(key_, {}), {read_so_far_ - 1, 1}});
    return true;
  }

  bool close() {
    take_token();
    if (too_deep_ > 0) {
      --too_deep_;
      key_ = {};
      return true;
    }
    Literal group = std::move(open_.back());
    open_.pop_back();
    group.text = {group.text.data(), read_so_far_};
    group.value = inside(group.text);
    compact_numbers(group);
    open_.back().items.push_back(std::move(group));
    return true;
  }

  std::string_view text_;
  const char* read_so_far_;
  const char* taken_;
  std::string_view key_;
  std::vector<Literal> open_;  ///< the first stands for the whole text
  std::size_t too_deep_ = 0;
  std::optional<Error> fault_;
};

}  // namespace

std::optional<Literals> parse_json(std::string_view text) { return JsonBuilder(text).build(); }

}  // namespace sokoscope

#pragma once

#include <optional>

namespace sokoscope {

/// A value that is worked out again only when its key changes.
template <typename Key, typename Value>
class Memo {
 public:
  template <typename Make>
  const Value& get(const Key& key, Make make) {
    if (!value_ || key_ != key) {
      value_ = make();
      key_ = key;
    }
    return *value_;
  }

 private:
  Key key_{};
  std::optional<Value> value_;
};

}  // namespace sokoscope

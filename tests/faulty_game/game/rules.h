#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

/// A small Sokoban with the classic bugs to switch on. It shares no code with Sokoscope.
class FaultyGame {
 public:
  using Rows = std::vector<std::string>;

  static constexpr std::array<std::string_view, 39> kBugs{"none",
                                                          "eaten-goal",
                                                          "dragged-goal",
                                                          "swapped-axes",
                                                          "upside-down",
                                                          "shallow-undo",
                                                          "stuck-on-goal",
                                                          "ghost-player",
                                                          "soft-walls",
                                                          "merged-boxes",
                                                          "double-push",
                                                          "early-win",
                                                          "added-values",
                                                          "stale-redo",
                                                          "no-push",
                                                          "dead-key",
                                                          "long-step",
                                                          "last-column",
                                                          "goal-lost-upward",
                                                          "bump-in-history",
                                                          "shallow-restart",
                                                          "covered-goal-win",
                                                          "drifting-count",
                                                          "late-win",
                                                          "no-win",
                                                          "push-restarts",
                                                          "crash",
                                                          "short-history",
                                                          "hang",
                                                          "one-undo",
                                                          "long-history",
                                                          "wall-sum",
                                                          "unprinted-cell",
                                                          "undo-skips-unplacing",
                                                          "undo-after-restart",
                                                          "bottomless-hole",
                                                          "undo-keeps-fill",
                                                          "ice-ignored-upward",
                                                          "spare-boxes"};

  static const Rows& usual_level();

  /// `bugs` has a `+` between names. The level may have ice `~`, holes `O`, hazards `^`, plates
  /// `o`, doors `D` and an exit `E`, and portals `P`, which lead to each other.
  explicit FaultyGame(std::string_view bugs, Rows level = usual_level());

  /// `move` is up, down, left, right, undo, redo or restart.
  void play(std::string_view move);

  /// In the usual symbols, as it is drawn: a piece hides a tile, and an open door is `/`.
  Rows grid() const;
  int steps() const { return static_cast<int>(undos_.size()); }
  bool is_won() const;

  // Whoever runs the game acts on these.
  bool has_crashed() const { return has_crashed_; }
  bool is_hung() const { return is_hung_; }

 private:
  struct State {
    Rows grid;
    Rows tiles{};  ///< beyond the classic ones
    int row = 0;
    int column = 0;
    bool has_unplaced = false;  ///< a box has been pushed off a goal
  };

  bool has(std::string_view bug) const;
  char tile(int steps, int down, int right) const;
  bool is_pressed() const;
  bool cross_tiles(int down, int right);
  void walk(int down, int right);
  bool advance(int down, int right);
  bool push(char& box, char& beyond, char& further, int down);
  void travel(std::vector<State>& from, std::vector<State>& to);
  bool shows(char symbol) const;

  std::string bugs_;
  State start_;
  State now_;
  std::vector<State> undos_;
  std::vector<State> redos_;
  bool has_restarted_ = false;
  char outside_ = '#';
  bool was_won_ = false;
  bool has_crashed_ = false;
  bool is_hung_ = false;
};

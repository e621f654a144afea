#pragma once

#include "core/external/line_player.h"
#include "tools/workbench/board/board_state.h"

namespace sokoscope {

class GameProcess;

/// The keys from 1 on play so many of the game's further actions.
inline constexpr int kGameActionKeys = 9;

/// Has the game's own program answer the moves on the board: those that the user makes, and the
/// branches that have no frames yet. It asks in the background, one thing at a time.
class GamePlayer {
 public:
  GamePlayer(BoardState& board, Analysis& analysis, Shell& shell)
      : board_(board), analysis_(analysis), shell_(shell) {}

  bool is_asking() const { return job_.is_running(); }

  /// The game has been asked for long enough that the user should be told.
  bool is_slow() const { return is_slow_; }

  /// Why the game could not be started, or gave no answer in the branch on the board; else empty.
  std::string trouble() const;

  /// The further actions that the game has named.
  std::span<const std::string> game_actions() const;
  bool can_play_action() const;
  void play_action(int index);

  /// Says whether there is anything new to draw.
  bool update();

  static ActionsOn<GamePlayer> actions();

 private:
  /// A process and where it is. Only the job uses it.
  struct Connection {
    std::shared_ptr<GameProcess> process;
    std::optional<external::LinePlayer> player;
  };
  using Ask = std::function<void(external::LinePlayer&, const Background::Worker&)>;

  void ask_next();
  void start(const Ask& ask, std::function<bool(const external::GameHistory&)> is_wanted);
  bool is_job_wanted() const;
  void ask_for_branch(int branch);
  void ask_for_typed_move();
  void take_typed_move(const external::LinePlayer::Played& played);
  void learn_from(const external::GameLine& line);
  void choose_action();

  BoardState& board_;
  Analysis& analysis_;
  Shell& shell_;
  std::shared_ptr<Connection> connection_;
  Job job_;
  int session_ = 0;  ///< the id of the one that the job is for
  std::function<bool(const external::GameHistory&)> is_wanted_;
  double asked_at_ = 0;
  bool is_slow_ = false;
  int version_ = 0;  ///< of the program that `connection_` is to
};

}  // namespace sokoscope

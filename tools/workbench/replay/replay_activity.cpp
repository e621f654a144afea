#include "tools/workbench/replay/replay_activity.h"

#include "core/replay/stages.h"
#include "tools/app/solve/budget.h"

namespace sokoscope {
namespace {

constexpr double kAnalysisSeconds = 8;

/// For the curve, and for the pushes of one frame. They run beside the search for the losing move.
constexpr SearchBudget kCountingBudget{.seconds = kAnalysisSeconds,
                                       .memory_bytes = std::size_t{256} << 20};

}  // namespace

const replay::LosingMove* ReplayActivity::losing_move() const {
  return analysed_revision_ == board().session().frames_revision() ? &losing_move_ : nullptr;
}

void ReplayActivity::cancel_analysis() const {
  analysis_.cancel();
  charting_.cancel();
  counting_.cancel();
}

bool ReplayActivity::can_judge() const {
  const Level& level = board().session().level();
  const bool has_unknown_symbol = !level.source.strays.empty() && level.grid.count(kUnknown) > 0;
  return board().session().history() != nullptr && !level.is_in_doubt() && !has_unknown_symbol;
}

bool ReplayActivity::is_charted() const { return can_judge() && board().has_frames(); }

const replay::PushCurve& ReplayActivity::curve() const {
  static const replay::PushCurve none;
  return losing_move() != nullptr ? curve_ : none;
}

replay::PushesNeeded ReplayActivity::pushes_needed(int frame) const {
  if (losing_move() != nullptr && losing_move_.outlook_at(frame) == replay::Outlook::Lost)
    return replay::PushesNeeded::lost();
  if (losing_move() == nullptr) return {};
  const auto counted = counted_.find(stage_of(frame));
  return counted != counted_.end() ? counted->second : curve_.at(board().session().frames(), frame);
}

int ReplayActivity::stage_of(int frame) const {
  return replay::Stages(board().session().history()->line()).of_frame(frame);
}

void ReplayActivity::update(double seconds) {
  Viewer::update(seconds);
  if (losing_move() == nullptr) analyse();
  if (is_charted() && !is_charting() && !is_playing()) count_here();
  if (rated_key_ != rating_key()) rate_pushes();
}

/// The curve leaves frames out on a long line, and shares its time among all on a hard one.
void ReplayActivity::count_here() {
  constexpr double kSeconds = 2;
  const Session& session = board().session();
  const int stage = stage_of(session.frame());
  if (std::exchange(counting_stage_, stage) == stage) return;
  counting_ = {};
  const replay::PushesNeeded known = pushes_needed(session.frame());
  if (known.is_settled() || counted_.contains(stage)) return;
  counting_ = shell().background.start(
      [this, stage, known, rules = session.history()->board(),
       position = session.history()->position()](const Background::Worker& worker) {
        const SolverLimits limits =
            limits_of({kSeconds, {}, kCountingBudget.memory_bytes}, worker.stop);
        replay::PushCounter counter(rules, position, limits);
        replay::PushesNeeded needed = known;
        while (counter.next_round()) counter.search(position, needed);
        worker.post([this, stage, needed] { counted_[stage] = needed; });
      });
}

void ReplayActivity::analyse() {
  const Session& session = board().session();
  analysis_ = {};
  charting_ = {};
  counting_ = {};
  if (session.history() == nullptr) return;
  analysed_revision_ = session.frames_revision();
  losing_move_ = {};
  curve_ = {};
  counted_.clear();
  counting_stage_ = -1;
  if (!is_charted()) return;
  const auto line = std::make_shared<const Line>(session.history()->line());
  analysis_ = shell().background.start([this, line](const Background::Worker& worker) {
    const auto post = [&](const replay::LosingMove& found) {
      worker.post([this, found] { losing_move_ = found; });
    };
    post(replay::find_losing_move(*line, limits_of({kAnalysisSeconds}, worker.stop), post));
  });
  charting_ = shell().background.start([this, line](const Background::Worker& worker) {
    const auto post = [&](const replay::PushCurve& found) {
      worker.post([this, found] { curve_ = found; });
    };
    post(replay::chart_pushes_needed(*line, limits_of(kCountingBudget, worker.stop), post));
  });
}

std::optional<ReplayActivity::RatingKey> ReplayActivity::rating_key() const {
  const Session& session = board().session();
  if (!shell().view.rates_pushes || !can_judge() || is_playing() || session.history()->is_solved())
    return std::nullopt;
  return RatingKey(session.frames_revision(), stage_of(session.frame()),
                   pushes_needed(session.frame()).is_lost());
}

std::span<const replay::RatedPush> ReplayActivity::rated_pushes() const {
  if (rated_key_ != rating_key()) return {};
  return rated_pushes_;
}

void ReplayActivity::rate_pushes() {
  rating_ = {};
  rated_pushes_.clear();
  rated_key_ = rating_key();
  if (!rated_key_) return;
  const Session& session = board().session();
  rating_ = shell().background.start(
      [this, rules = session.history()->board(), position = session.history()->position(),
       known = pushes_needed(session.frame())](const Background::Worker& worker) {
        replay::rate_pushes(rules, position, limits_of(kCountingBudget, worker.stop), known,
                            [&](const std::vector<replay::RatedPush>& found) {
                              worker.post([this, found] { rated_pushes_ = found; });
                            });
      });
}

void ReplayActivity::try_push(const replay::RatedPush& push) {
  if (rated_pushes().empty()) return;  // the board has changed since the click
  Session& session = board().session();
  const History& history = *session.history();
  const Moves moves = replay::moves_for(history.board(), history.position(), push);
  // Where the replay makes this push next anyway, its own walk is followed.
  const int next = session.frames().next_push(session.frame());
  const Transition own =
      next > session.frame() ? session.frames().transition_at(next) : Transition();
  if (own.box && own.direction == push.direction &&
      neighbour(own.player->from, push.direction) == push.box) {
    return seek(next);
  }
  session.has_seen_solver = true;
  if (session.is_at_end() && history.branch_index() > 0) {
    for (const Direction direction : moves) session.play(direction);
    return;
  }
  Moves all = history.line().moves();
  all.resize(session.frame());
  all.insert(all.end(), moves.begin(), moves.end());
  session.show_branch("", all, static_cast<int>(all.size()));
}

void ReplayActivity::show_winning_line() {
  Session& session = board().session();
  Moves moves = session.history()->line().moves();
  moves.resize(*losing_move_.last_winnable);
  moves.insert(moves.end(), losing_move_.winning_line.begin(), losing_move_.winning_line.end());
  session.show_branch("A way to win", moves, *losing_move_.last_winnable);
  session.has_seen_solver = true;
}

ActionsOn<ReplayActivity> ReplayActivity::actions() {
  using Self = ReplayActivity;
  const auto rates_pushes = [](const Self& self) { return self.shell().view.rates_pushes; };
  const auto toggle_rating = [=](Self& self) {
    self.shell().view.rates_pushes = !rates_pushes(self);
  };
  return {
      {ActionId::RatePushes,
       "Rate Every Push",
       {"P"},
       toggle_rating,
       &Self::can_judge,
       kInViewer,
       rates_pushes},
      {ActionId::GoToLosingMove,
       "Go to the Losing Move",
       {},
       &Self::go_to_losing_move,
       &Self::is_lost},
      {ActionId::ShowWinningLine,
       "Show a Way to Win",
       {},
       &Self::show_winning_line,
       &Self::could_have_won},
  };
}

}  // namespace sokoscope

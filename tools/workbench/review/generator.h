#pragma once

#include <vector>

#include "tools/app/review/generate.h"
#include "tools/workbench/navigation/navigator.h"

namespace sokoscope {

/// Makes new levels in the background while its dialog is open, and puts those that are kept into a
/// pack. They wait here until then, so closing the dialog loses none.
class Generator {
 public:
  struct Offer {
    int id = 0;  ///< never used twice
    Generated level;
    bool is_kept = true;
  };

  Generator(Library& library, const BoardState& board, Navigator& navigator, Shell& shell);

  /// In the order in which they would be added.
  const std::vector<Offer>& offers() const { return offers_; }
  int kept_count() const;

  bool is_running() const { return job_.is_running(); }

  /// How many levels the run has yet to make.
  int awaited() const { return is_running() ? awaited_ : 0; }

  /// What is wrong with the order, or why the run made fewer levels than it asked for.
  const Remark& remark() const { return remark_; }

  /// The pack that was on the board as the dialog opened, if it can take the levels; else null.
  const Document* pack() const { return pack_ ? library_.find(*pack_) : nullptr; }

  /// Why that pack cannot take them; empty where it can, or there is none.
  const std::string& refusal() const { return refusal_; }

  /// The offers that are kept stay. No new level is a near copy of one that has been offered, or of
  /// one in the pack that they are for.
  void start(const GenerateDialog& dialog);
  void stop() const { job_.cancel(); }
  void toggle(int id);
  void keep_all(bool is_kept);

  /// To the end of the pack, as one undo, or as a new pack.
  void add_kept(bool is_to_new_pack);

  void update();

  static ActionsOn<Generator> actions();

 private:
  void open(bool is_for_new_pack);
  void take(const LevelOrder& order, const Generated& level);

  Library& library_;
  const BoardState& board_;
  Navigator& navigator_;
  Shell& shell_;
  Form::Fields fields_;  ///< as last submitted
  std::optional<DocumentId> pack_;
  std::string refusal_;
  std::vector<Offer> offers_;
  std::vector<Grid> offered_;  ///< all so far, dropped ones too
  Remark remark_;
  int ids_used_ = 0;
  int awaited_ = 0;
  Job job_;
};

}  // namespace sokoscope

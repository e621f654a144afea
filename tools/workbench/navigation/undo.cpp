#include "tools/workbench/navigation/navigator.h"

namespace sokoscope {

bool Navigator::edit_pack(DocumentId pack, PackEdit edit) {
  const int undos = has_just_edited_pack() && pack_edits_.pack == pack ? pack_edits_.undos : 0;
  if (!library_.edit(pack, std::move(edit))) return false;
  note_pack_edits(pack, undos + 1, 0);
  return true;
}

void Navigator::note_pack_edits(DocumentId pack, int undos, int redos) {
  follow_library();
  pack_edits_ = {pack, library_.document(pack).revision(), board_.session().revision(), undos,
                 redos};
}

bool Navigator::has_just_edited_pack() const {
  const Document* const pack = board_.document();
  return !changes_pack(mode()) && pack != nullptr && pack->id() == pack_edits_.pack &&
         pack->revision() == pack_edits_.revision &&
         board_.session().revision() == pack_edits_.session_revision;
}

bool Navigator::can_undo() const {
  return (has_just_edited_pack() && pack_edits_.undos > 0) ||
         std::visit([](const auto& one) { return one.can_undo(); }, activity_);
}

bool Navigator::can_redo() const {
  return (has_just_edited_pack() && pack_edits_.redos > 0) ||
         std::visit([](const auto& one) { return one.can_redo(); }, activity_);
}

void Navigator::undo() {
  if (!has_just_edited_pack() || pack_edits_.undos == 0) {
    return std::visit([](auto& one) { one.undo(); }, activity_);
  }
  library_.undo(pack_edits_.pack);
  note_pack_edits(pack_edits_.pack, pack_edits_.undos - 1, pack_edits_.redos + 1);
}

void Navigator::redo() {
  if (!has_just_edited_pack() || pack_edits_.redos == 0) {
    return std::visit([](auto& one) { one.redo(); }, activity_);
  }
  library_.redo(pack_edits_.pack);
  note_pack_edits(pack_edits_.pack, pack_edits_.undos + 1, pack_edits_.redos - 1);
}

}  // namespace sokoscope

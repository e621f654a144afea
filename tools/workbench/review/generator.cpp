#include "tools/workbench/review/generator.h"

#include <algorithm>
#include <limits>

#include "core/text/display.h"
#include "core/text/strings.h"
#include "tools/host/system.h"

namespace sokoscope {
namespace {

constexpr int kMostOffersForRun = 500;
constexpr int kMostSecondsForLevel = 3'600;

enum OrderField : std::uint8_t {
  SizeField,
  BoxesField,
  CountField,
  DifficultyField,
  PushesField,
  SecondsField,
  SeedField
};

struct TypedOrder {
  LevelOrder order;
  GeneratorRun run;
};

Result<TypedOrder> order_in(const Form::Fields& fields) {
  std::optional<Error> error;
  const auto is_empty = [&](OrderField field) { return trimmed(fields[field].text).empty(); };
  const auto fail = [&](OrderField field, const Error& cause) {
    if (!error) error = Error{fields[field].label + ": " + cause.message + "."};
  };
  const auto number = [&](OrderField field, int least, int most) {
    const Result<int> read = number_in(fields[field], least, most);
    if (!read && !error) error = read.error();
    return read ? *read : least;
  };
  const auto range = [&](OrderField field, auto parse) -> std::optional<FigureRange> {
    if (is_empty(field)) return std::nullopt;
    const Result<FigureRange> read = parse(fields[field].text);
    if (read) return *read;
    fail(field, read.error());
    return std::nullopt;
  };
  TypedOrder typed;
  if (const Result<> sized = typed.order.set_size(fields[SizeField].text); !sized)
    fail(SizeField, sized.error());
  typed.order.boxes = number(BoxesField, 1, kMostGeneratedBoxes);
  typed.run.count = number(CountField, 1, kMostOffersForRun);
  typed.order.difficulty = range(DifficultyField, parse_difficulty_range);
  typed.order.pushes = range(PushesField, parse_push_range);
  if (!is_empty(SecondsField))
    typed.run.budget.seconds = number(SecondsField, 1, kMostSecondsForLevel);
  typed.run.seed = number(SeedField, 0, std::numeric_limits<int>::max());
  if (error) return *error;
  return typed;
}

/// Empty where classic levels are played in this pack as the generator means them.
std::string why_not_for(const Document& pack) {
  for (const DraftLevel& entry : pack.draft().entries()) {
    if (entry.level->grid.rules != Ruleset{})
      return pack.name() +
             " has rules of its own. New levels are classic, so they go into a new pack.";
    if (entry.level->is_in_doubt())
      return pack.name() +
             " is not fully understood. New levels are classic, so they go into a new pack.";
  }
  return {};
}

std::string as_sentence(std::string text) {
  if (text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
  return text + ".";
}

}  // namespace

Generator::Generator(Library& library, const BoardState& board, Navigator& navigator, Shell& shell)
    : library_(library),
      board_(board),
      navigator_(navigator),
      shell_(shell),
      fields_{{"Size", "8x8", "with the walls"},
              {"Boxes", "3"},
              {"How many", "10"},
              {"Difficulty", "2..7", "any"},
              {"Pushes", "", "any"},
              {"Seconds each", "", "automatic"},
              {"Seed", "1"}} {}

int Generator::kept_count() const {
  return static_cast<int>(std::ranges::count(offers_, true, &Offer::is_kept));
}

void Generator::open(bool is_for_new_pack) {
  const Document* const shown = board_.document();
  const bool is_pack = !is_for_new_pack && shown != nullptr && !shown->is_replay();
  refusal_ = is_pack ? why_not_for(*shown) : "";
  if (!shell_.game_command.empty())
    refusal_ = "New levels are made and rated by the classic rules, not by your game's own code.";
  pack_ = is_pack && refusal_.empty() ? std::optional(shown->id()) : std::nullopt;
  remark_ = {};
  shell_.dialogs.show(GenerateDialog{fields_, !pack_});
}

void Generator::start(const GenerateDialog& dialog) {
  Result<TypedOrder> typed = order_in(dialog.fields);
  remark_ = typed ? Remark{} : Remark{typed.error().message, Tone::Bad};
  if (!typed) return;
  fields_ = dialog.fields;
  std::erase_if(offers_, [](const Offer& offer) { return !offer.is_kept; });
  GeneratorRun& run = typed->run;
  run.jobs = std::max(1, core_count() - 1);  // one core is left to the window
  run.seed += offered_.size();               // a second run would first find the same levels
  run.unlike = offered_;
  if (const Document* const target = dialog.is_for_new_pack ? nullptr : pack()) {
    for (const DraftLevel& entry : target->draft().entries())
      run.unlike.push_back(entry.level->grid);
  }
  awaited_ = run.count;
  job_ =
      shell_.background.start([this, order = typed->order, run](const Background::Worker& worker) {
        const Result<std::vector<Generated>> levels =
            generate_levels(order, run, worker.stop, [&](const Generated& level) {
              worker.post([this, order, level] { take(order, level); });
            });
        if (worker.stop.stop_requested() || (levels && std::ssize(*levels) == run.count)) return;
        const Remark remark = levels
                                  ? Remark{as_sentence(shortfall_text(
                                               order, static_cast<int>(levels->size()), run.count)),
                                           Tone::Warning}
                                  : Remark{as_sentence(levels.error().message), Tone::Bad};
        worker.post([this, remark] { remark_ = remark; });
      });
}

void Generator::take(const LevelOrder& order, const Generated& level) {
  const auto place = std::ranges::find_if(
      offers_, [&](const Offer& offer) { return comes_before(order, level, offer.level); });
  offers_.insert(place, {ids_used_++, level});
  offered_.push_back(level.grid);
  --awaited_;
}

void Generator::toggle(int id) {
  const auto offer = std::ranges::find(offers_, id, &Offer::id);
  if (offer != offers_.end()) offer->is_kept = !offer->is_kept;
}

void Generator::keep_all(bool is_kept) {
  for (Offer& offer : offers_) offer.is_kept = is_kept;
}

void Generator::add_kept(bool is_to_new_pack) {
  std::vector<Level> levels;
  // Without a title a level is named by its place, wherever it is moved to.
  for (const Offer& offer : offers_) {
    if (offer.is_kept) levels.push_back(level_of(offer.level, ""));
  }
  if (levels.empty()) return;
  const std::string count = counted(std::ssize(levels), "level");
  job_ = {};
  offers_.clear();
  shell_.dialogs.close();
  shell_.view.shows_welcome = false;
  LevelRef first;
  if (const Document* const target = is_to_new_pack ? nullptr : pack()) {
    first = {target->id(), target->level_count()};
    std::vector<DraftLevel> entries = target->draft().entries();
    for (Level& level : levels)
      entries.push_back({-1, std::make_shared<const Level>(std::move(level))});
    library_.edit(first.document, ArrangeLevels{std::move(entries), first.index - 1, first.index});
  } else {
    first.document = library_.add_unsaved("New pack", std::move(levels));
  }
  navigator_.show_level(first, Mode::Pack);
  shell_.messages.notify("Added " + count + " to " + library_.document(first.document).name() +
                         ". Ctrl+S saves the pack.");
}

void Generator::update() {
  if (!shell_.dialogs.shows<GenerateDialog>()) job_ = {};
}

ActionsOn<Generator> Generator::actions() {
  return {
      {ActionId::DesignPack, "Design a Pack…", {}, with(&Generator::open, true)},
      {ActionId::GenerateLevels,
       "Generate Levels…",
       {"Ctrl+Shift+G"},
       with(&Generator::open, false)},
  };
}

}  // namespace sokoscope

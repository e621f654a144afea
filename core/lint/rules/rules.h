#pragma once

#include "core/lint/rule.h"

namespace sokoscope {

// Each is defined in the file of its name, and has its turn in the table of rule.cpp.
extern const Rule kNoLevelsRule;
extern const Rule kOverLimitRule;
extern const Rule kUnknownSymbolRule;
extern const Rule kGameFaultRule;
extern const Rule kGuessedSymbolRule;
extern const Rule kNotModelledRule;
extern const Rule kNoPlayerRule;
extern const Rule kMultiplePlayersRule;
extern const Rule kNoBoxesRule;
extern const Rule kBoxGoalMismatchRule;
extern const Rule kColourMismatchRule;
extern const Rule kOpenBorderRule;
extern const Rule kUnreachableBoxRule;
extern const Rule kUnreachableGoalRule;
extern const Rule kUnreachableExitRule;
extern const Rule kTooFewBoxesRule;
extern const Rule kDeadSquareBoxRule;
extern const Rule kFrozenBoxRule;
extern const Rule kUnmatchableBoxesRule;
extern const Rule kCorralDeadlockRule;
extern const Rule kBrokenSolutionRule;
extern const Rule kUnsolvableRule;
extern const Rule kUnprovenRule;
extern const Rule kSkippedFileRule;
extern const Rule kUnreadLinesRule;
extern const Rule kStartsSolvedRule;
extern const Rule kDoorWithoutPlateRule;
extern const Rule kDuplicateLevelRule;
extern const Rule kDuplicateTitleRule;
extern const Rule kTooLargeRule;
extern const Rule kAssumedRulesRule;
extern const Rule kDecorationRule;
extern const Rule kRaggedRowsRule;
extern const Rule kShortcutRule;
extern const Rule kSimilarLevelRule;
extern const Rule kIdleBoxRule;
extern const Rule kIdleFloorRule;
extern const Rule kDifficultySpikeRule;

}  // namespace sokoscope

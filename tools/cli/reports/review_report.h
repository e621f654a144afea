#pragma once

#include <optional>
#include <string>

#include "tools/cli/reports/json.h"
#include "tools/cli/reports/outcome.h"

namespace sokoscope {

// What a review adds to the text and JSON reports.

/// The earlier level of a `similar-level` finding, turned to lie as the later one does.
Grid similar_grid(const Outcome& outcome, const Evidence& evidence);

/// The boards to show under a finding that has evidence; none for any other.
std::optional<std::string> evidence_text(const Outcome& outcome, const Problem& problem,
                                         const Pen& pen);

/// A sentence for each thing that the review could not tell of some levels.
std::vector<std::string> review_gaps(const Outcome& outcome);

/// A line for each level, then those sentences.
std::string review_table(const Outcome& outcome, const Pen& pen);

void add_evidence(const Outcome& outcome, const Evidence& evidence, Json& finding);
Json review_json(const Outcome& outcome, const LevelReview& review);

}  // namespace sokoscope

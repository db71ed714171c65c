#pragma once

#include "engine/solve/candidates.h"
#include "engine/solve/finding.h"

#include <stop_token>

namespace nqueens {

/// Proves a board unsolvable if its rows cannot be matched to its columns, diagonals aside: for
/// one colour, or for both at once on different squares.
Finding refuteByMatching(const Candidates& candidates, const std::stop_token& stop);

} // namespace nqueens

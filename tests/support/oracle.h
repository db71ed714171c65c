#pragma once

#include "core/board.h"
#include "core/solution.h"

#include <vector>

/// The rules by brute force, sharing no logic with the product. For boards up to about N=10.
namespace nqueens::oracle {

/// In order.
std::vector<Solution> solutions(const Board& board, Scope scope = Scope::All);

} // namespace nqueens::oracle

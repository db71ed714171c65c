#include "engine/search/screening.h"

#include "engine/solve/matching.h"

namespace nqueens {

Problem screenedProblem(const Board& board, Colour colour) {
    Problem problem(board, colour);
    const Candidates candidates(board);
    if (candidates.clash() || refuteByMatching(candidates, {}).settles()) problem.open[0] = 0;
    return problem;
}

} // namespace nqueens

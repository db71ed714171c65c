#include "engine/solve/crowding.h"

#include <algorithm>
#include <cmath>

namespace nqueens {

CrowdingProof::CrowdingProof(const Candidates& candidates)
    : candidates_(candidates), weights_(candidates.lineCount(), 1.0) {
    for (const LineId line : candidates.openLines())
        if (candidates.isRow(line)) candidateCount_ += std::ssize(candidates.along(line));
}

Finding CrowdingProof::advance() {
    constexpr long sharesPerSlice = 50'000;
    constexpr int passesPerCycle = 5;
    constexpr int maxPasses = 2000 * passesPerCycle;
    for (credit_ += sharesPerSlice; credit_ > 0 && passes_ < maxPasses; ++passes_) {
        credit_ -= candidateCount_ + candidates_.lineCount();
        if (const int direction = passes_ % passesPerCycle; direction < 4)
            rescale(direction);
        else if (weightsRefute())
            return Finding::unsolvable();
    }
    return {};
}

template <class Visit>
void CrowdingProof::forEachShare(Visit visit) const {
    for (const LineId row : candidates_.openLines()) {
        if (!candidates_.isRow(row)) continue;
        for (const int column : candidates_.along(row)) {
            const auto lines = candidates_.linesOf(candidates_.queenAt(row, column));
            visit(lines,
                  weights_[row] * weights_[lines[1]] * weights_[lines[2]] * weights_[lines[3]]);
        }
    }
}

void CrowdingProof::rescale(int direction) {
    // The proof holds for any weights, and within these bounds no product leaves a double's range.
    constexpr double lightest = 1e-60;
    const double heaviest = direction < 2 ? 1 / lightest : 1;
    std::vector<double> loads(weights_.size());
    forEachShare([&](const auto& lines, double share) { loads[lines[direction]] += share; });
    for (std::size_t line = 0; line < weights_.size(); ++line)
        if (loads[line] > 0)
            weights_[line] = std::clamp(weights_[line] / loads[line], lightest, heaviest);
}

/// A solution takes every row and column once and some diagonals, whose weights are at most 1. So
/// the product of its shares is at least that of all weights. It is also at most the product of
/// each row's largest share. If the first bound exceeds the second, there is no solution.
bool CrowdingProof::weightsRefute() const {
    constexpr double farAboveRounding = 1e-3;
    std::vector<double> largest(weights_.size());
    forEachShare([&](const auto& lines, double share) {
        largest[lines[0]] = std::max(largest[lines[0]], share);
    });
    double excess = 0;
    for (std::size_t line = 0; line < weights_.size(); ++line)
        excess += std::log(largest[line] > 0 ? weights_[line] / largest[line] : weights_[line]);
    return excess > farAboveRounding;
}

} // namespace nqueens

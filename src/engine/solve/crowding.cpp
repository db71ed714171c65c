#include "engine/solve/crowding.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace nqueens {

CrowdingProof::CrowdingProof(const Candidates& candidates)
    : candidates_(candidates), weights_(candidates.lineCount(), 1.0), drifts_(weights_) {
    for (const LineId line : candidates.openLines())
        if (candidates.isRow(line)) candidateCount_ += std::ssize(candidates.along(line));
}

Finding CrowdingProof::advance() {
    constexpr long sharesPerSlice = 50'000;
    constexpr int passesPerCycle = 5;
    constexpr int maxPasses = 500 * passesPerCycle;
    for (credit_ += sharesPerSlice; credit_ > 0 && passes_ < maxPasses; ++passes_) {
        credit_ -= candidateCount_ + candidates_.lineCount();
        if (const int direction = passes_ % passesPerCycle; direction < 4)
            rescale(direction);
        else if (refutes(std::exchange(drifts_, std::vector(weights_.size(), 1.0))))
            return Finding::unsolvable();
    }
    return {};
}

template <class Visit>
void CrowdingProof::forEachShare(const std::vector<double>& weights, Visit visit) const {
    for (const LineId row : candidates_.openLines()) {
        if (!candidates_.isRow(row)) continue;
        for (const int column : candidates_.along(row)) {
            const auto lines = candidates_.linesOf(candidates_.queenAt(row, column));
            visit(lines, weights[row] * weights[lines[1]] * weights[lines[2]] * weights[lines[3]]);
        }
    }
}

void CrowdingProof::rescale(int direction) {
    // Within these bounds no product of four leaves a double's range.
    constexpr double lightest = 1e-60;
    const double heaviest = direction < 2 ? 1 / lightest : 1;
    std::vector<double> loads(weights_.size());
    forEachShare(weights_,
                 [&](const auto& lines, double share) { loads[lines[direction]] += share; });
    for (std::size_t line = 0; line < weights_.size(); ++line) {
        if (loads[line] == 0) continue;
        drifts_[line] = std::clamp(1 / loads[line], lightest, heaviest);
        weights_[line] = std::clamp(weights_[line] / loads[line], lightest, heaviest);
    }
}

/// Sound for any weights that are at most 1 on the diagonals. A solution takes every row and
/// column once and some of the diagonals, so the product of its shares is at least that of all
/// weights. It is also at most the product of each row's largest share. If the first bound exceeds
/// the second, there is no solution.
bool CrowdingProof::refutes(const std::vector<double>& weights) const {
    constexpr double farAboveRounding = 1e-5;
    std::vector<double> largest(weights.size());
    forEachShare(weights, [&](const auto& lines, double share) {
        largest[lines[0]] = std::max(largest[lines[0]], share);
    });
    double excess = 0;
    for (std::size_t line = 0; line < weights.size(); ++line)
        excess += std::log(largest[line] > 0 ? weights[line] / largest[line] : weights[line]);
    return excess > farAboveRounding;
}

} // namespace nqueens

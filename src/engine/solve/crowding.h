#pragma once

#include "engine/solve/candidates.h"
#include "engine/solve/finding.h"

#include <vector>

namespace nqueens {

/// Proves a board unsolvable if not even fractions of queens fit it, as when too few diagonals
/// are open. A search would take exponential time to see that.
///
/// Each line has a weight, and a candidate's share of a queen is the product of its four lines'
/// weights. The weights are scaled in turn so that rows and columns hold one queen, and diagonals
/// at most one. Where that is impossible they never settle, and their steady drift is a proof.
class CrowdingProof {
public:
    explicit CrowdingProof(const Candidates& candidates);

    /// Works for a fraction of a millisecond, on average.
    Finding advance();

private:
    template <class Visit>
    void forEachShare(const std::vector<double>& weights, Visit visit) const;
    void rescale(int direction);
    bool refutes(const std::vector<double>& weights) const;

    const Candidates& candidates_;
    std::vector<double> weights_;
    std::vector<double> drifts_; ///< The factor by which each weight last moved.
    long candidateCount_ = 0;
    long credit_ = 0;
    int passes_ = 0;
};

} // namespace nqueens

#pragma once

#include "engine/solve/candidates.h"
#include "engine/solve/finding.h"

#include <cstdint>
#include <random>
#include <vector>

namespace nqueens {

/// Min-conflicts search. It keeps a set of queens at peace, and puts a queen on an empty row or
/// column where that evicts the least. Lines that often fall empty gain weight, so their queens
/// are evicted last. It finds solutions of loose boards fast, and never proves anything.
class LocalSearch {
public:
    /// Starts from the queens of `hint` that fit; it may be empty, or solve another board.
    LocalSearch(const Candidates& candidates, unsigned seed, const Solution& hint = {});

    /// Works for a fraction of a millisecond.
    Finding advance();

private:
    struct LineState {
        Candidate holder;
        int weight = 1;
        int emptyIndex = 0;
    };

    bool holdsOtherColour(Candidate queen) const;
    LineId otherColourRow(Candidate queen) const;
    std::int64_t evictionCost(Candidate queen) const;
    Candidate cheapestOn(LineId line);
    void place(Candidate queen);
    void evictFrom(LineId line);

    const Candidates& candidates_;
    std::minstd_rand random_;
    Solution queens_;
    std::vector<LineState> lines_;
    std::vector<int> holderWeights_; ///< By line: its queen's row and column weights, or 0.
    std::vector<LineId> emptyLines_;
};

} // namespace nqueens

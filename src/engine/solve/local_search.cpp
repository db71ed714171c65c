#include "engine/solve/local_search.h"

#include <limits>

namespace nqueens {

LocalSearch::LocalSearch(const Candidates& candidates, unsigned seed, const Solution& hint)
    : candidates_(candidates), random_(seed + 1), queens_(candidates.pinned()),
      lines_(candidates.lineCount()), holderWeights_(candidates.lineCount()),
      emptyLines_(candidates.openLines()) {
    for (int index = 0; index < std::ssize(emptyLines_); ++index)
        lines_[emptyLines_[index]].emptyIndex = index;
    for (const Colour colour : candidates.board().colours()) {
        for (int row = 0; row < std::ssize(hint.of(colour)); ++row) {
            const Candidate queen{{row, hint.of(colour)[row]}, colour};
            if (candidates.allows(queen)) place(queen);
        }
    }
}

Finding LocalSearch::advance() {
    constexpr long candidatesPerSlice = 40'000;
    constexpr long costOfAMove = 10;
    constexpr int heaviest = 1 << 29;
    for (long spent = 0; !emptyLines_.empty();) {
        const LineId line = emptyLines_[random_() % emptyLines_.size()];
        const long choices = std::ssize(candidates_.along(line));
        spent += choices + costOfAMove;
        if (choices == 0 || spent > candidatesPerSlice) return {};
        lines_[line].weight = lines_[line].weight % heaviest + 1;
        place(cheapestOn(line));
    }
    return Finding::solved(queens_);
}

bool LocalSearch::holdsOtherColour(Candidate queen) const {
    return !queens_.white.empty() &&
           queens_.of(opposite(queen.colour))[queen.square.row] == queen.square.column;
}

LineId LocalSearch::otherColourRow(Candidate queen) const {
    return candidates_.linesOf({queen.square, opposite(queen.colour)})[0];
}

/// The weight of the lines that the move empties, less that of the lines it fills.
std::int64_t LocalSearch::evictionCost(Candidate queen) const {
    const auto lines = candidates_.linesOf(queen);
    std::int64_t cost = -lines_[lines[0]].weight - lines_[lines[1]].weight;
    for (const LineId line : lines)
        cost += holderWeights_[line];
    return holdsOtherColour(queen) ? cost + holderWeights_[otherColourRow(queen)] : cost;
}

Candidate LocalSearch::cheapestOn(LineId line) {
    const auto positions = candidates_.along(line);
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    int best = 0;
    // Starting anywhere along the line breaks ties at random.
    const std::size_t start = random_() % positions.size();
    for (const auto part : {positions.subspan(start), positions.first(start)}) {
        for (const int position : part) {
            const std::int64_t cost = evictionCost(candidates_.queenAt(line, position));
            best = cost < least ? position : best;
            least = std::min(cost, least);
        }
    }
    return candidates_.queenAt(line, best);
}

void LocalSearch::place(Candidate queen) {
    const auto lines = candidates_.linesOf(queen);
    if (holdsOtherColour(queen)) evictFrom(otherColourRow(queen));
    for (const LineId line : lines) {
        if (holderWeights_[line] != 0) evictFrom(line);
        lines_[line].holder = queen;
        holderWeights_[line] = lines_[lines[0]].weight + lines_[lines[1]].weight;
    }
    for (const LineId filled : {lines[0], lines[1]}) {
        const int index = lines_[filled].emptyIndex;
        emptyLines_[index] = emptyLines_.back();
        lines_[emptyLines_[index]].emptyIndex = index;
        emptyLines_.pop_back();
    }
    queens_.of(queen.colour)[queen.square.row] = queen.square.column;
}

void LocalSearch::evictFrom(LineId line) {
    const Candidate queen = lines_[line].holder;
    const auto lines = candidates_.linesOf(queen);
    for (const LineId freed : lines)
        holderWeights_[freed] = 0;
    for (const LineId emptied : {lines[0], lines[1]}) {
        lines_[emptied].emptyIndex = static_cast<int>(emptyLines_.size());
        emptyLines_.push_back(emptied);
    }
    queens_.of(queen.colour)[queen.square.row] = noColumn;
}

} // namespace nqueens

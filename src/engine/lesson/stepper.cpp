#include "engine/lesson/stepper.h"

#include "core/rules.h"

#include <bit>
#include <stdexcept>

namespace nqueens {

struct Stepper::Plan {
    Board board;
    bool pinsClash = false;
    std::vector<Level> levels;
    std::vector<std::uint32_t> openColumns; ///< By row.
    /// By row: the level that puts a black queen there, or -1 if a pin does.
    std::vector<int> blackLevel;
};

Stepper::Stepper(const Board& board) {
    const int size = board.size();
    if (size > maxCountableSize) throw std::invalid_argument("board too large to trace");
    Plan plan{.board = board,
              .openColumns = std::vector<std::uint32_t>(size),
              .blackLevel = std::vector<int>(size, -1)};
    for (const Square square : board.squaresWith(Cell::Open))
        plan.openColumns[square.row] |= 1U << square.column;
    for (const Colour colour : board.colours()) {
        const std::vector<Square> pins = board.pins(colour);
        plan.pinsClash = plan.pinsClash || !attacksAmong(pins).empty();
        std::vector<bool> pinned(size);
        for (const Square pin : pins) {
            pinned[pin.row] = true;
            toggleLines({pin.row, colour}, pin.column);
        }
        for (int row = 0; row < size; ++row) {
            if (pinned[row]) continue;
            if (colour == Colour::Black) plan.blackLevel[row] = std::ssize(plan.levels);
            plan.levels.push_back({row, colour});
        }
    }
    plan_ = std::make_shared<const Plan>(std::move(plan));
}

const Board& Stepper::board() const {
    return plan_->board;
}

bool Stepper::pinsClash() const {
    return plan_->pinsClash;
}

std::span<const Level> Stepper::levels() const {
    return plan_->levels;
}

bool Stepper::forward() {
    if (plan_->pinsClash) return false;
    if (depth_ == plan_->levels.size() && kind_ != StepKind::Solution) {
        kind_ = StepKind::Solution;
        ++tally_.solutions;
    } else if (const std::uint32_t untried = untriedColumns(); untried != 0) {
        push(std::countr_zero(untried));
        kind_ = StepKind::Place;
        ++tally_.placements;
    } else if (depth_ > 0) {
        pop();
        kind_ = StepKind::Remove;
        ++tally_.backtracks;
    } else {
        return false;
    }
    return true;
}

bool Stepper::back() {
    switch (kind_) {
    case StepKind::Start: return false;
    case StepKind::Place:
        --tally_.placements;
        pop();
        recallStep(safeColumns() & ((1U << path_[depth_]) - 1));
        break;
    case StepKind::Remove:
        --tally_.backtracks;
        push(path_[depth_]);
        recallStep(safeColumns());
        if (depth_ == plan_->levels.size()) kind_ = StepKind::Solution;
        break;
    case StepKind::Solution:
        --tally_.solutions;
        recallStep(0);
        break;
    }
    return true;
}

bool Stepper::atEnd() const {
    return !Stepper(*this).forward();
}

Step Stepper::step() const {
    if (kind_ == StepKind::Start || kind_ == StepKind::Solution) return {.kind = kind_};
    // A queen that has come off leaves its column just past the end of the path.
    const std::size_t level = kind_ == StepKind::Place ? depth_ - 1 : depth_;
    return {kind_, {plan_->levels[level].row, path_[level]}, plan_->levels[level].colour};
}

std::vector<Square> Stepper::queens(Colour colour) const {
    std::vector<Square> squares = plan_->board.pins(colour);
    for (std::size_t level = 0; level < depth_; ++level)
        if (plan_->levels[level].colour == colour)
            squares.push_back({plan_->levels[level].row, path_[level]});
    return squares;
}

std::uint32_t Stepper::safeColumns() const {
    if (depth_ == plan_->levels.size() || plan_->pinsClash) return 0;
    const auto [row, colour] = plan_->levels[depth_];
    const TakenLines& taken = taken_[static_cast<std::size_t>(colour)];
    std::uint64_t closed =
        taken.columns | taken.diagonals >> (maxCountableSize - row) | taken.antidiagonals >> row;
    if (colour == Colour::White && plan_->blackLevel[row] >= 0)
        closed |= 1U << path_[plan_->blackLevel[row]];
    return plan_->openColumns[row] & ~static_cast<std::uint32_t>(closed);
}

void Stepper::toggleLines(Level level, int column) {
    TakenLines& taken = taken_[static_cast<std::size_t>(level.colour)];
    const std::uint64_t bit = std::uint64_t{1} << column;
    taken.columns ^= bit;
    taken.diagonals ^= bit << (maxCountableSize - level.row);
    taken.antidiagonals ^= bit << level.row;
}

void Stepper::push(int column) {
    toggleLines(plan_->levels[depth_], column);
    path_[depth_++] = static_cast<std::uint8_t>(column);
}

void Stepper::pop() {
    --depth_;
    toggleLines(plan_->levels[depth_], path_[depth_]);
}

std::uint32_t Stepper::untriedColumns() const {
    return kind_ == StepKind::Remove ? safeColumns() & (~1U << path_[depth_]) : safeColumns();
}

/// The step before removed the last queen tried on the open level, or else opened that level.
void Stepper::recallStep(std::uint32_t triedColumns) {
    if (triedColumns != 0) {
        kind_ = StepKind::Remove;
        path_[depth_] = static_cast<std::uint8_t>(std::bit_width(triedColumns) - 1);
    } else {
        kind_ = depth_ == 0 ? StepKind::Start : StepKind::Place;
    }
}

} // namespace nqueens

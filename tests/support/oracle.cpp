#include "support/oracle.h"

#include <cstdlib>

namespace nqueens::oracle {
namespace {

bool fits(const Board& board, Cell ownPin, const Placement& above, int column) {
    const int row = static_cast<int>(above.size());
    for (int other = 0; other < board.size(); ++other) {
        const Cell cell = board.at({row, other});
        if (other == column ? cell != Cell::Open && cell != ownPin : cell == ownPin) return false;
    }
    for (int earlier = 0; earlier < row; ++earlier) {
        const int distance = std::abs(above[earlier] - column);
        if (distance == 0 || distance == row - earlier) return false;
    }
    return true;
}

void extend(const Board& board, Cell ownPin, Placement& above, std::vector<Placement>& found) {
    if (std::ssize(above) == board.size()) {
        found.push_back(above);
        return;
    }
    for (int column = 0; column < board.size(); ++column) {
        if (!fits(board, ownPin, above, column)) continue;
        above.push_back(column);
        extend(board, ownPin, above, found);
        above.pop_back();
    }
}

std::vector<Placement> placements(const Board& board, Cell ownPin) {
    std::vector<Placement> found;
    Placement above;
    extend(board, ownPin, above, found);
    return found;
}

bool shareASquare(const Placement& black, const Placement& white) {
    for (std::size_t row = 0; row < black.size(); ++row)
        if (black[row] == white[row]) return true;
    return false;
}

/// The three low bits of `moves` choose a transposition and two flips.
Square moved(Square square, int moves, int size) {
    if ((moves & 1) != 0) square = {square.column, square.row};
    if ((moves & 2) != 0) square.row = size - 1 - square.row;
    if ((moves & 4) != 0) square.column = size - 1 - square.column;
    return square;
}

bool keepsBoard(const Board& board, int moves) {
    for (int row = 0; row < board.size(); ++row)
        for (int column = 0; column < board.size(); ++column)
            if (board.at({row, column}) != board.at(moved({row, column}, moves, board.size())))
                return false;
    return true;
}

Placement movedPlacement(const Placement& placement, int moves) {
    Placement image = placement;
    const int size = static_cast<int>(placement.size());
    for (int row = 0; row < size; ++row) {
        const Square square = moved({row, placement[row]}, moves, size);
        image[square.row] = square.column;
    }
    return image;
}

} // namespace

std::vector<Solution> solutions(const Board& board, Scope scope) {
    std::vector<Solution> found;
    const bool single = board.mode() == Mode::Single;
    const auto whites = single ? std::vector<Placement>(1) : placements(board, Cell::WhitePin);
    for (const Placement& black : placements(board, Cell::BlackPin))
        for (const Placement& white : whites)
            if (single || !shareASquare(black, white)) found.push_back({black, white});

    for (int moves = 1; moves < 8 && scope == Scope::Classes; ++moves) {
        if (!keepsBoard(board, moves)) continue;
        std::erase_if(found, [&](const Solution& solution) {
            return Solution{movedPlacement(solution.black, moves),
                            movedPlacement(solution.white, moves)} < solution;
        });
    }
    return found;
}

} // namespace nqueens::oracle

#include "core/board.h"

#include <algorithm>
#include <stdexcept>

namespace nqueens {

Board::Board(int size, Mode mode) : size_(size), mode_(mode) {
    if (size < 1 || size > maxBoardSize) throw std::invalid_argument("board size out of range");
    cells_.assign(static_cast<std::size_t>(size) * size, Cell::Open);
}

std::vector<Colour> Board::colours() const {
    if (mode_ == Mode::Single) return {Colour::Black};
    return {Colour::Black, Colour::White};
}

void Board::set(Square square, Cell cell) {
    if (!contains(square)) throw std::invalid_argument("square off the board");
    if (cell == Cell::WhitePin && mode_ == Mode::Single)
        throw std::invalid_argument("white pin in single mode");
    cells_[square.row * size_ + square.column] = cell;
}

std::vector<Square> Board::squaresWith(Cell cell) const {
    std::vector<Square> squares;
    for (int row = 0; row < size_; ++row)
        for (int column = 0; column < size_; ++column)
            if (at({row, column}) == cell) squares.push_back({row, column});
    return squares;
}

bool Board::isBlank() const {
    return std::ranges::all_of(cells_, [](Cell cell) { return cell == Cell::Open; });
}

Board Board::resized(int size) const {
    Board result(size, mode_);
    const int shared = std::min(size, size_);
    for (int row = 0; row < shared; ++row)
        std::copy_n(cells_.begin() + row * size_, shared, result.cells_.begin() + row * size);
    return result;
}

Board Board::withMode(Mode mode) const {
    Board result = *this;
    result.mode_ = mode;
    if (mode == Mode::Single) std::ranges::replace(result.cells_, Cell::WhitePin, Cell::Open);
    return result;
}

} // namespace nqueens

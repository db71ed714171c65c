#include "engine/search/group.h"

#include <algorithm>
#include <span>

namespace nqueens {
namespace {

Queens imageOfQueens(const Queens& queens, Symmetry symmetry, int size) {
    Queens image{};
    std::fill_n(image.begin(), size, Group::noQueen);
    for (int row = 0; row < size; ++row) {
        if (queens[row] == Group::noQueen) continue;
        const Square square = imageOf({row, queens[row]}, symmetry, size);
        image[square.row] = static_cast<std::uint8_t>(square.column);
    }
    return image;
}

constexpr std::span<const Symmetry> movingSymmetries = std::span(allSymmetries).subspan(1);

} // namespace

Group::Group(const Board& board) {
    for (const Symmetry symmetry : symmetriesOf(board))
        add(symmetry);
}

std::vector<Symmetry> Group::members() const {
    std::vector<Symmetry> members;
    for (const Symmetry symmetry : allSymmetries)
        if (contains(symmetry)) members.push_back(symmetry);
    return members;
}

std::optional<Group> Group::stabiliserIfFirst(const Queens& queens, int size) const {
    Group stabiliser;
    for (const Symmetry symmetry : movingSymmetries) {
        if (!contains(symmetry)) continue;
        const Queens image = imageOfQueens(queens, symmetry, size);
        if (image < queens) return std::nullopt;
        if (image == queens) stabiliser.add(symmetry);
    }
    return stabiliser;
}

} // namespace nqueens

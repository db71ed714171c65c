#pragma once

#include "core/board.h"
#include "core/solution.h"

#include <array>
#include <vector>

namespace nqueens {

/// The symmetries of the square. Rotations are clockwise.
enum class Symmetry : std::uint8_t {
    Identity,
    Rotate90,
    Rotate180,
    Rotate270,
    MirrorLeftRight,
    MirrorTopBottom,
    MirrorDiagonal,
    MirrorAntidiagonal,
};

inline constexpr std::array allSymmetries{Symmetry::Identity,        Symmetry::Rotate90,
                                          Symmetry::Rotate180,       Symmetry::Rotate270,
                                          Symmetry::MirrorLeftRight, Symmetry::MirrorTopBottom,
                                          Symmetry::MirrorDiagonal,  Symmetry::MirrorAntidiagonal};

constexpr Square imageOf(Square square, Symmetry symmetry, int size) {
    const int last = size - 1;
    const auto [row, column] = square;
    switch (symmetry) {
    case Symmetry::Identity: break;
    case Symmetry::Rotate90: return {column, last - row};
    case Symmetry::Rotate180: return {last - row, last - column};
    case Symmetry::Rotate270: return {last - column, row};
    case Symmetry::MirrorLeftRight: return {row, last - column};
    case Symmetry::MirrorTopBottom: return {last - row, column};
    case Symmetry::MirrorDiagonal: return {column, row};
    case Symmetry::MirrorAntidiagonal: return {last - column, last - row};
    }
    return square;
}

Board imageOf(const Board& board, Symmetry symmetry);
/// Each colour must have one queen in every column.
Solution imageOf(const Solution& solution, Symmetry symmetry);

/// Those that map the forbidden squares, and each colour's pins, onto themselves. Identity first.
std::vector<Symmetry> symmetriesOf(const Board& board);

struct ClassMember {
    Solution solution;
    Symmetry symmetry = Symmetry::Identity; ///< The first that leads to this member.
};

struct SymmetryClass {
    std::vector<ClassMember> members;  ///< In order, so the first is the one that is shown.
    std::vector<Symmetry> unchangedBy; ///< Identity is left out.
};

SymmetryClass symmetryClassOf(const Board& board, const Solution& solution);

} // namespace nqueens

#pragma once

#include "core/board.h"

#include <compare>
#include <vector>

namespace nqueens {

/// One colour's queens: the column, from 0, in each row.
using Placement = std::vector<int>;

/// Compares in the order in which solutions are numbered.
struct Solution {
    Placement black;
    Placement white; ///< Empty in single mode.

    const Placement& of(Colour colour) const { return colour == Colour::Black ? black : white; }
    Placement& of(Colour colour) { return colour == Colour::Black ? black : white; }

    friend auto operator<=>(const Solution&, const Solution&) = default;
};

/// Which solutions are counted and numbered.
enum class Scope : std::uint8_t {
    All,
    Classes, ///< The first member of each symmetry class.
};

} // namespace nqueens

#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nqueens {

/// A number of solutions, or the number of one solution.
__extension__ using Count = unsigned __int128;

inline constexpr Count maxCount = ~Count{0};

std::string toDecimal(Count count);

/// Empty unless the text is all digits and fits 128 bits.
std::optional<Count> parseCount(std::string_view digits);

} // namespace nqueens

#include "core/count.h"

#include <algorithm>

namespace nqueens {

std::string toDecimal(Count count) {
    std::string digits;
    do {
        digits += static_cast<char>('0' + count % 10);
        count /= 10;
    } while (count != 0);
    std::ranges::reverse(digits);
    return digits;
}

std::optional<Count> parseCount(std::string_view digits) {
    if (digits.empty()) return std::nullopt;
    Count count = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9') return std::nullopt;
        const auto value = static_cast<unsigned>(digit - '0');
        if (count > (maxCount - value) / 10) return std::nullopt;
        count = count * 10 + value;
    }
    return count;
}

} // namespace nqueens

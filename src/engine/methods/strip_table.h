#pragma once

#include "engine/methods/half_layout.h"

namespace nqueens {

/// Every way to fill one strip of rows from some columns, grouped by the columns that it takes.
class StripTable {
public:
    void build(const HalfLayout& layout, int strip, LineSet columns);

    /// `subset` numbers the columns taken, as positions within those that the table was built on.
    std::span<const DiagonalSet> fillings(std::uint32_t subset) const {
        return {sets_.data() + starts_[subset], sets_.data() + starts_[subset + 1]};
    }

    /// Consecutive look-ups land far apart in a table that is larger than the cache.
    void prefetch(std::uint32_t subset) const {
        constexpr std::uint32_t setsPerCacheLine = 64 / sizeof(DiagonalSet);
        const std::uint32_t end = starts_[subset + 1] + setsPerCacheLine;
        for (std::uint32_t set = starts_[subset]; set < end; set += setsPerCacheLine)
            __builtin_prefetch(sets_.data() + set);
    }

private:
    std::vector<DiagonalSet> sets_;
    std::vector<std::uint32_t> starts_;
};

} // namespace nqueens

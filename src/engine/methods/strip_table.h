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

private:
    std::vector<DiagonalSet> sets_;
    std::vector<std::uint32_t> starts_;
};

} // namespace nqueens

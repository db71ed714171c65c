// Part of vector_kernels.cpp: two strips of rows become a half-board.

namespace nqueens::HWY_NAMESPACE {

DiagonalSet* combine(std::span<const DiagonalSet> first, std::span<const DiagonalSet> second,
                     DiagonalSet kept, DiagonalSet* out) {
    const SetTag tag;
    const SetVector keptBits = hn::Set(tag, kept);
    const SetVector padding = hn::Set(tag, paddingBit);
    if (first.size() > second.size()) std::swap(first, second);
    for (std::size_t index = 0; index < second.size(); index += setLanes) {
        const SetVector others = hn::LoadU(tag, second.data() + index);
        // Unused lanes get a clash that no set can cancel.
        const auto used = hn::FirstN(tag, std::min(second.size() - index, setLanes));
        const SetVector unusedClash = hn::IfThenZeroElse(used, padding);
        for (const DiagonalSet& set : first) {
            const SetVector one = hn::Set(tag, set);
            const Compressor<DiagonalSet> disjoint(
                hn::Eq(hn::OrAnd(unusedClash, one, others), hn::Zero(tag)));
            disjoint.store(hn::And(hn::Or(one, others), keptBits), out);
            out += disjoint.count();
        }
    }
    return out;
}

} // namespace nqueens::HWY_NAMESPACE

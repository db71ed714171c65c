// Part of vector_kernels.cpp: counts the white solutions that fit around each black one.

namespace nqueens::HWY_NAMESPACE {

void addPartners(const std::uint64_t* tile, std::span<const std::uint16_t> planes,
                 std::span<std::uint64_t> partners) {
    constexpr std::size_t vectors = wordsPerPlane / setLanes;
    const SetTag tag;
    const std::size_t planesEach = planes.size() / partners.size();
    const std::uint16_t* next = planes.data();
    for (std::uint64_t& count : partners) {
        SetVector excluded[vectors];
        HWY_UNROLL(8)
        for (SetVector& vector : excluded)
            vector = hn::Zero(tag);
        HWY_UNROLL(4)
        for (const auto* const end = next + planesEach; next != end; ++next) {
            HWY_UNROLL(8)
            for (std::size_t vector = 0; vector < vectors; ++vector)
                excluded[vector] =
                    hn::Or(excluded[vector], hn::LoadU(tag, tile + *next + vector * setLanes));
        }
        auto sums = hn::Zero(ByteTag());
        HWY_UNROLL(8)
        for (const SetVector& vector : excluded)
            sums = hn::Add(sums, bitsPerByte(vector));
        count += 64 * wordsPerPlane - sumOfLanes(hn::SumsOf8(sums));
    }
}

} // namespace nqueens::HWY_NAMESPACE

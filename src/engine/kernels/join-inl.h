// Part of vector_kernels.cpp: counts the pairs of half-boards that share no diagonal.

namespace nqueens::HWY_NAMESPACE {

/// Tests a probe against as many sets as a vector has bits, with one look-up for each of its bytes.
template <int bytes>
class ClashTable {
public:
    static constexpr std::size_t capacity = 64 * setLanes;

    void fill(std::span<const DiagonalSet> sets) {
        const SetTag tag;
        HWY_ALIGN DiagonalSet planes[capacity];
        std::copy(sets.begin(), sets.end(), planes);
        std::fill(planes + sets.size(), planes + capacity, paddingBit);
        transpose<32>(planes, 0x00000000FFFFFFFF);

        for (int byte = 0; byte < bytes; ++byte) {
            // Each entry is an earlier one and one more plane. Padding clashes with every probe.
            DiagonalSet* const entries = clashes_[byte];
            hn::Store(hn::Load(tag, planes + std::countr_zero(paddingBit) * setLanes), tag,
                      entries);
            HWY_UNROLL(6)
            for (int bit = 0; bit < joinBitsPerByte; ++bit) {
                const auto plane =
                    hn::Load(tag, planes + (8 * byte + firstJoinBit + bit) * setLanes);
                HWY_UNROLL(8)
                for (int earlier = 0; earlier < 1 << bit; ++earlier)
                    hn::Store(hn::Or(hn::Load(tag, entries + earlier * setLanes), plane), tag,
                              entries + ((1 << bit) + earlier) * setLanes);
            }
        }
    }

    std::uint64_t countDisjoint(std::span<const DiagonalSet> probes) const {
        constexpr std::size_t probesPerByteSum = 255 / 8;
        SetVector clashes = hn::Zero(SetTag());
        for (std::size_t first = 0; first < probes.size(); first += probesPerByteSum) {
            auto sums = hn::Zero(ByteTag());
            const std::size_t last = std::min(first + probesPerByteSum, probes.size());
            HWY_UNROLL(2)
            for (std::size_t probe = first; probe < last; ++probe)
                sums = hn::Add(sums, bitsPerByte(clashesWith(probes[probe])));
            clashes = hn::Add(clashes, hn::SumsOf8(sums));
        }
        return probes.size() * capacity - sumOfLanes(clashes);
    }

private:
    /// Transposes the 64 by 64 bit matrix in each lane by swapping ever smaller corner blocks.
    /// Afterwards vector b says which of the sets have bit b.
    template <int width>
    HWY_INLINE static void transpose(DiagonalSet* rows, DiagonalSet lowHalves) {
        const SetTag tag;
        // Rows that end up as planes of unused bytes need no more work.
        for (int first = 0; first < 8 * bytes; first += 2 * width) {
            HWY_UNROLL(4)
            for (int row = first; row < first + width; ++row) {
                const SetVector upper = hn::Load(tag, rows + row * setLanes);
                const SetVector lower = hn::Load(tag, rows + (row + width) * setLanes);
                const SetVector change =
                    hn::And(hn::Xor(hn::ShiftRight<width>(upper), lower), hn::Set(tag, lowHalves));
                hn::Store(hn::Xor(upper, hn::ShiftLeft<width>(change)), tag, rows + row * setLanes);
                hn::Store(hn::Xor(lower, change), tag, rows + (row + width) * setLanes);
            }
        }
        if constexpr (width > 1) transpose<width / 2>(rows, lowHalves ^ lowHalves << width / 2);
    }

    HWY_INLINE SetVector clashesWith(const DiagonalSet& probe) const {
        static_assert(std::endian::native == std::endian::little);
        const auto* const probeBytes = reinterpret_cast<const std::uint8_t*>(&probe);
        SetVector clashes = hn::Zero(SetTag());
        HWY_UNROLL(8)
        for (int byte = 0; byte < bytes; ++byte) {
            const DiagonalSet* const entries = clashes_[byte];
            const std::size_t offset = std::size_t{probeBytes[byte]} * setLanes >> firstJoinBit;
            clashes = hn::Or(clashes, hn::Load(SetTag(), entries + offset));
        }
        return clashes;
    }

    HWY_ALIGN DiagonalSet clashes_[bytes][(1 << joinBitsPerByte) * setLanes];
};

/// Sets that have a diagonal need only meet the probes that lack it. So the sets are split on
/// their busiest diagonals until each part fits a ClashTable, and each part sees few probes.
template <int bytes>
class Joiner {
public:
    Joiner(DiagonalSet* scratchEnd, const std::stop_token& stop)
        : scratchEnd_(scratchEnd), stop_(stop) {}

    std::uint64_t countDisjoint(std::span<DiagonalSet> sets, std::span<const DiagonalSet> probes,
                                DiagonalSet* scratch) {
        std::uint64_t pairs = 0;
        while (!sets.empty() && !probes.empty() && !stop_.stop_requested()) {
            const std::size_t room = scratchEnd_ - scratch;
            const bool worthSplitting = sets.size() > tableSize && probes.size() >= fewestProbes &&
                                        room >= std::max(sets.size(), probes.size());
            const DiagonalSet bit = worthSplitting ? bestBit(sets, probes) : 0;
            const std::size_t splitOff =
                bit == 0 ? 0 : largestCut(sets.size(), moveToBack(sets, bit, scratch));
            if (splitOff > 0) {
                DiagonalSet* const end = copyLacking(probes, bit, scratch);
                pairs += countDisjoint(sets.last(splitOff), {scratch, end}, end);
                sets = sets.first(sets.size() - splitOff);
            } else {
                const std::size_t taken = std::min(sets.size(), tableSize);
                table_.fill(sets.last(taken));
                pairs += table_.countDisjoint(probes);
                sets = sets.first(sets.size() - taken);
            }
        }
        return pairs;
    }

private:
    static constexpr std::size_t tableSize = ClashTable<bytes>::capacity;
    /// With fewer, a split costs more than it saves.
    static constexpr std::size_t fewestProbes = 100;

    /// The most sets, up to `wanted`, that can be split off without needing one more table.
    static std::size_t largestCut(std::size_t size, std::size_t wanted) {
        const std::size_t remainder = size % tableSize;
        return wanted - wanted % tableSize + (wanted % tableSize >= remainder ? remainder : 0);
    }

    /// For each join bit, byte b of the result counts the sampled sets that have it in byte b.
    using Frequencies = std::array<std::uint64_t, joinBitsPerByte>;

    static Frequencies sampleFrequencies(std::span<const DiagonalSet> sets, std::size_t vectors) {
        const SetTag tag;
        const SetVector lowBits = hn::Set(tag, 0x0101010101010101);
        SetVector sums[joinBitsPerByte];
        std::fill_n(sums, joinBitsPerByte, hn::Zero(tag));
        // A fixed-point step spreads the samples over the whole list without a division for each.
        const std::size_t step = (sets.size() - setLanes) * 256 / vectors;
        for (std::size_t vector = 0; vector < vectors; ++vector) {
            SetVector sample =
                hn::ShiftRight<firstJoinBit>(hn::LoadU(tag, &sets[vector * step / 256]));
            HWY_UNROLL(6)
            for (SetVector& sum : sums) {
                sum = hn::Add(sum, hn::And(sample, lowBits));
                sample = hn::ShiftRight<1>(sample);
            }
        }
        Frequencies frequencies;
        for (int bit = 0; bit < joinBitsPerByte; ++bit)
            frequencies[bit] = sumOfLanes(sums[bit]);
        return frequencies;
    }

    /// The bit that rules out the most pairs, or none.
    static DiagonalSet bestBit(std::span<const DiagonalSet> sets,
                               std::span<const DiagonalSet> probes) {
        constexpr std::size_t samples = 240; // The frequencies are bytes.
        const Frequencies inSets = sampleFrequencies(sets, samples / setLanes);
        const Frequencies inProbes = sampleFrequencies(probes, samples / 2 / setLanes);
        std::uint64_t best = 0; // Its saving above its position, so one comparison keeps both.
        for (int byte = 0; byte < bytes; ++byte) {
            for (int bit = 0; bit < joinBitsPerByte; ++bit) {
                const std::size_t having = (inSets[bit] >> 8 * byte & 0xFF) * sets.size() / samples;
                const std::size_t tables =
                    (largestCut(sets.size(), having) + tableSize - 1) / tableSize;
                const std::uint64_t saving = tables * (inProbes[bit] >> 8 * byte & 0xFF);
                best = std::max(best, saving << 8 | (8 * byte + firstJoinBit + bit));
            }
        }
        constexpr std::uint64_t costOfSplitting = samples / 16;
        return best >> 8 < costOfSplitting ? 0 : DiagonalSet{1} << (best & 0xFF);
    }

    /// Returns how many sets have the bit.
    static std::size_t moveToBack(std::span<DiagonalSet> sets, DiagonalSet bit,
                                  DiagonalSet* scratch) {
        const SetTag tag;
        DiagonalSet* lacking = sets.data();
        DiagonalSet* having = scratch;
        std::size_t index = 0;
        for (; index + setLanes <= sets.size(); index += setLanes) {
            const SetVector vector = hn::LoadU(tag, &sets[index]);
            const auto lacks = hn::Eq(hn::And(vector, hn::Set(tag, bit)), hn::Zero(tag));
            const Compressor<DiagonalSet> front(lacks);
            front.store(vector, lacking);
            Compressor<DiagonalSet>(hn::Not(lacks)).store(vector, having);
            lacking += front.count();
            having += setLanes - front.count();
        }
        for (const DiagonalSet set : sets.subspan(index))
            *((set & bit) == 0 ? lacking++ : having++) = set;
        std::copy(scratch, having, lacking);
        return having - scratch;
    }

    static DiagonalSet* copyLacking(std::span<const DiagonalSet> sets, DiagonalSet bit,
                                    DiagonalSet* out) {
        const SetTag tag;
        std::size_t index = 0;
        for (; index + setLanes <= sets.size(); index += setLanes) {
            const SetVector vector = hn::LoadU(tag, &sets[index]);
            const Compressor<DiagonalSet> lacking(
                hn::Eq(hn::And(vector, hn::Set(tag, bit)), hn::Zero(tag)));
            lacking.store(vector, out);
            out += lacking.count();
        }
        for (const DiagonalSet set : sets.subspan(index)) {
            *out = set;
            out += (set & bit) == 0 ? 1 : 0;
        }
        return out;
    }

    ClashTable<bytes> table_;
    DiagonalSet* scratchEnd_;
    const std::stop_token& stop_;
};

template <int bytes>
std::uint64_t countDisjointIn(const Join& join, const std::stop_token& stop) {
    if constexpr (bytes < sizeof(DiagonalSet))
        if (join.bytes > bytes) return countDisjointIn<bytes + 1>(join, stop);
    Joiner<bytes> joiner(join.scratch.data() + join.scratch.size(), stop);
    const bool firstIsShorter = join.first.size() < join.second.size();
    return joiner.countDisjoint(firstIsShorter ? join.first : join.second,
                                firstIsShorter ? join.second : join.first, join.scratch.data());
}

std::uint64_t countDisjoint(const Join& join, const std::stop_token& stop) {
    return countDisjointIn<4>(join, stop);
}

} // namespace nqueens::HWY_NAMESPACE

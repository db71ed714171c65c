#pragma once

#include "core/solution.h"
#include "engine/search/context.h"
#include "engine/search/shared_cache.h"
#include "engine/search/split.h"

namespace nqueens {

/// Up to 1024 white solutions, as one plane of bits for each square: the solutions that use it.
/// A black solution's partners are those in none of its planes.
class WhiteTile {
public:
    explicit WhiteTile(int size);

    bool isFull() const { return count_ == 64 * wordsPerPlane; }
    bool isEmpty() const { return count_ == 0; }
    const std::uint64_t* words() const { return planes_.front().words.data(); }
    static std::size_t bytesFor(int size);

    /// `rotations` are those under which a black solution may ask for only the first images.
    void add(const Queens& white, Group rotations);

    /// Appends the offsets of the planes that exclude a partner. With a stabiliser, partners that
    /// it maps to an earlier one are excluded too, which leaves one pair of each class.
    static void appendPlanes(const Queens& black, int size, Group stabiliser,
                             std::vector<std::uint16_t>& planes);

private:
    struct alignas(64) Plane {
        std::array<std::uint64_t, wordsPerPlane> words{};
    };

    int size_;
    int count_ = 0;
    std::vector<Plane> planes_;
};

/// White's solutions in slices that fit in memory. Threads share the slices that they are on.
class WhiteSolutions {
public:
    struct Slice {
        bool fits = true; ///< If not, it holds nothing and is listed anew for each use.
        std::vector<WhiteTile> tiles;
    };
    using SlicePointer = SharedCache<Slice>::Pointer;
    using TileSink = std::function<void(const WhiteTile&)>;

    static constexpr double defaultSliceBytes = 80 << 20;

    WhiteSolutions(const Problem& white, Scope scope, Group group,
                   double sliceBytes = defaultSliceBytes);

    /// 0 if white is known to have no solution.
    WorkUnit sliceCount() const { return sliceCount_; }
    TreeSize tree() const { return split_.tree(); }

    /// `held` is the calling thread's hold on this slice: null at first.
    void forEachTile(WorkUnit slice, SlicePointer& held, const SearchContext& context,
                     const TileSink& sink);

private:
    SlicePointer load(WorkUnit slice, const SearchContext& context) const;
    /// Adds a piece's solutions to `tile`, which is passed on and renewed whenever it is full.
    void listPiece(WorkUnit piece, WhiteTile& tile, const SearchContext& context,
                   const std::function<void(WhiteTile)>& takeFull) const;

    Split split_;
    Group rotations_;
    double sliceBytes_;
    WorkUnit sliceCount_;
    SharedCache<Slice> slices_;
    SlicePointer onlySlice_; ///< Kept for good, so that an index lists white only once.
};

} // namespace nqueens

#pragma once

#include "engine/lesson/stepper.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace nqueens {

/// A node of the search tree: one placement, and what came of it as far as the lesson has reached.
struct TreeNode {
    int column = 0;
    std::uint64_t placedAt = 0; ///< Step numbers, from 1.
    std::optional<std::uint64_t> removedAt;
    std::uint64_t placementsBelow = 0;
    std::uint64_t solutions = 0;

    friend bool operator==(const TreeNode&, const TreeNode&) = default;
};

/// A stepper that can also jump to any step reached so far, from a bounded set of bookmarks.
class Lesson {
public:
    static constexpr std::size_t maxBookmarks = 8192;

    /// Throws std::invalid_argument if the board's size exceeds maxCountableSize.
    explicit Lesson(const Board& board);

    const Stepper& now() const { return now_; }
    /// The number of the furthest step so far.
    std::uint64_t reached() const { return reached_; }
    std::size_t bookmarkCount() const { return bookmarks_.size(); }

    bool forward();
    bool back() { return now_.back(); }
    /// Goes no further than `reached`.
    void goTo(std::uint64_t step);

    /// The placements reached so far directly under a path of the tree, from left to right.
    std::vector<TreeNode> childrenOf(std::span<const std::uint8_t> path) const;

private:
    void addBookmark();
    template <class Predicate>
    bool advanceWhile(Stepper& walker, Predicate isEarly) const;

    Stepper now_;
    std::uint64_t reached_ = 0;
    std::vector<Stepper> bookmarks_; ///< At every multiple of `stride_`.
    std::uint64_t stride_ = 16;
};

} // namespace nqueens

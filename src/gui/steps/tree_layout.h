#pragma once

#include "engine/lesson/lesson.h"

#include <vector>

namespace nqueens {

/// A node of the search tree as it stands at the lesson's current step.
struct TreeItem {
    enum class Role {
        Path,
        Failed,   ///< Taken off again, with no solution below it.
        Fruitful, ///< Taken off again, after a solution.
        Ahead,    ///< Reached before, but placed after the current step.
    };
    /// What hangs under the node.
    enum class Tail { None, DeadEnd, Solution, Folded };

    TreeNode node;
    int level = 0;
    int parent = -1; ///< An earlier item, or -1 on the first level shown.
    double slot = 0; ///< From the left, counting from 0.
    Role role = Role::Path;
    Tail tail = Tail::None;
};

struct TreeLayout {
    std::vector<TreeItem> items;
    int slotCount = 0;

    /// Every node that the search will ever reach, so that none moves as the tree grows.
    /// Empty for a tree too large to draw.
    static TreeLayout whole(const Board& board);
    /// The part of a whole tree that the lesson has reached.
    TreeLayout reachedBy(const Lesson& lesson) const;
    /// The current path and its neighbours, each under its column, on levels `first` to `end - 1`.
    static TreeLayout alongPath(const Lesson& lesson, int first, int end);
};

} // namespace nqueens

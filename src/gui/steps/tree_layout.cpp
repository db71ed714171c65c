#include "gui/steps/tree_layout.h"

namespace nqueens {
namespace {

constexpr std::uint64_t mostStepsDrawnWhole = 1000;

/// Appends the nodes under `path`. Leaves take the next slots, and parents stand midway.
/// Returns the middle of the nodes directly under the path.
double layOutUnder(std::vector<std::uint8_t>& path, int parent, const Lesson& finished,
                   TreeLayout& layout) {
    std::vector<double> places;
    for (const TreeNode& node : finished.childrenOf(path)) {
        const int index = static_cast<int>(layout.items.size());
        layout.items.push_back({node, static_cast<int>(path.size()), parent});
        path.push_back(static_cast<std::uint8_t>(node.column));
        places.push_back(node.placementsBelow == 0 ? layout.slotCount++
                                                   : layOutUnder(path, index, finished, layout));
        layout.items[index].slot = places.back();
        path.pop_back();
    }
    return places.empty() ? 0 : (places.front() + places.back()) / 2;
}

TreeItem withRole(TreeItem item, const Lesson& lesson) {
    using Role = TreeItem::Role;
    using Tail = TreeItem::Tail;
    const TreeNode& node = item.node;
    const std::uint64_t step = lesson.now().tally().steps();
    if (node.placedAt > step)
        item.role = Role::Ahead;
    else if (node.removedAt && *node.removedAt <= step)
        item.role = node.solutions > 0 ? Role::Fruitful : Role::Failed;
    // A leaf shows what it is from the step after its placement.
    if (node.placementsBelow == 0 && node.placedAt < step)
        item.tail = node.solutions > 0 ? Tail::Solution : Tail::DeadEnd;
    return item;
}

} // namespace

TreeLayout TreeLayout::whole(const Board& board) {
    Lesson finished(board);
    while (finished.forward())
        if (finished.reached() > mostStepsDrawnWhole) return {};
    TreeLayout layout;
    std::vector<std::uint8_t> path;
    layOutUnder(path, -1, finished, layout);
    return layout;
}

TreeLayout TreeLayout::reachedBy(const Lesson& lesson) const {
    TreeLayout reached{.slotCount = slotCount};
    for (const TreeItem& item : items)
        if (item.node.placedAt <= lesson.reached()) reached.items.push_back(withRole(item, lesson));
    return reached;
}

TreeLayout TreeLayout::alongPath(const Lesson& lesson, int first, int end) {
    const auto path = lesson.now().path();
    TreeLayout layout{.slotCount = lesson.now().board().size()};
    int parent = -1;
    for (int level = first; level < end && level <= std::ssize(path); ++level) {
        int onPath = -1;
        for (const TreeNode& node : lesson.childrenOf(path.first(level))) {
            TreeItem item =
                withRole({node, level, parent, static_cast<double>(node.column)}, lesson);
            if (item.role == TreeItem::Role::Path) onPath = static_cast<int>(layout.items.size());
            const bool childrenShown = item.role == TreeItem::Role::Path && level + 1 < end;
            if (node.placementsBelow > 0 && !childrenShown) item.tail = TreeItem::Tail::Folded;
            layout.items.push_back(item);
        }
        parent = onPath;
    }
    return layout;
}

} // namespace nqueens

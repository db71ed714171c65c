#include "engine/index/ordered_listing.h"

#include "engine/search/sampling.h"

#include <algorithm>
#include <deque>
#include <future>
#include <numeric>
#include <optional>

namespace nqueens {
namespace {

/// Short enough that the first solutions come at once.
constexpr double chunkNanoseconds = 2e6;
/// Sampling can miss a crowded corner of the tree. A chunk that exceeds this is cut again.
constexpr std::size_t mostInChunk = 1 << 17;
/// Beyond this the sink, which runs on one thread, sets the pace.
constexpr int mostChunksAtOnce = 8;

/// A radix sort on the rows from `row` down. `spare` is as long as `solutions`.
void sortFromRow(std::span<Queens> solutions, std::span<Queens> spare, int row) {
    constexpr std::size_t tooFewForBuckets = 12;
    if (solutions.size() <= tooFewForBuckets) {
        std::ranges::sort(solutions, [row](const Queens& one, const Queens& other) {
            const auto [mine, theirs] =
                std::mismatch(one.begin() + row, one.end() - 1, other.begin() + row);
            return *mine < *theirs;
        });
        return;
    }
    std::array<std::uint32_t, maxCountableSize + 1> starts{};
    for (const Queens& queens : solutions)
        ++starts[queens[row]];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Queens& queens : solutions)
        spare[--starts[queens[row]]] = queens;
    std::ranges::copy(spare.first(solutions.size()), solutions.begin());
    for (int column = 0; column < maxCountableSize; ++column)
        if (const std::size_t size = starts[column + 1] - starts[column]; size > 1)
            sortFromRow(solutions.subspan(starts[column], size), spare, row + 1);
}

using Chunk = std::optional<std::vector<Queens>>;

/// Empty if there are too many, or if stopped.
Chunk listChunk(const Problem& problem, const Kernel& kernel, const std::stop_token& stop) {
    std::vector<Queens> solutions;
    const auto keep = [&](const Queens& queens) {
        solutions.push_back(queens);
        return solutions.size() < mostInChunk;
    };
    if (!kernel.list(problem, keep, stop)) return std::nullopt;
    std::vector<Queens> spare(solutions.size());
    sortFromRow(solutions, spare, std::countr_one(problem.placedRows));
    return solutions;
}

/// Yields the chunks of a problem in order.
class Chunker {
public:
    void cut(const Problem& problem) {
        const int row = std::countr_one(problem.placedRows);
        for (int column = problem.size - 1; column >= 0; --column) {
            Problem child = problem;
            child.place({row, column});
            add(child);
        }
    }

    void add(Problem problem) {
        if (problem.settle()) waiting_.push_back(problem);
    }

    std::optional<Problem> next(const SearchContext& context) {
        constexpr int paths = 12;
        while (!waiting_.empty() && !context.stopped()) {
            const Problem problem = waiting_.back();
            waiting_.pop_back();
            const TreeSize tree = sampleTree(problem, paths);
            if (tree.nanoseconds <= chunkNanoseconds) return problem;
            // A barren tree is refuted much sooner whole than prefix by prefix.
            if (tree.solutions > 0 || !hasNoSolution(context.kernel, problem, context.stop))
                cut(problem);
        }
        return std::nullopt;
    }

private:
    std::vector<Problem> waiting_;
};

bool listChunks(Chunker chunker, const SearchContext& context, const QueensSink& sink) {
    std::stop_source abandon;
    const std::stop_callback forwardStop(context.stop, [&] { abandon.request_stop(); });
    std::deque<std::pair<Problem, std::future<Chunk>>> running;
    // The first chunk runs here and alone: often it is all that the sink wants.
    std::size_t atOnce = 1;
    bool wanted = true;
    while (wanted && !context.stopped()) {
        for (std::optional<Problem> next;
             running.size() < atOnce && (next = chunker.next(context));) {
            const auto policy =
                atOnce == 1 ? std::launch::deferred : std::launch::async | std::launch::deferred;
            running.emplace_back(*next, std::async(policy, listChunk, *next,
                                                   std::cref(context.kernel), abandon.get_token()));
        }
        if (running.empty()) return !context.stopped();
        if (const Chunk chunk = running.front().second.get()) {
            wanted = std::ranges::all_of(
                *chunk, [&](const Queens& queens) { return !context.stopped() && sink(queens); });
        } else if (!context.stopped()) {
            Chunker finer;
            finer.cut(running.front().first);
            wanted = listChunks(std::move(finer), context, sink);
        }
        running.pop_front();
        atOnce = context.threads == 1 ? 1 : std::min(context.threads + 1, mostChunksAtOnce);
    }
    abandon.request_stop();
    return false;
}

} // namespace

bool listInOrder(const Problem& problem, const SearchContext& context, const QueensSink& sink) {
    Chunker chunker;
    chunker.add(problem);
    return listChunks(std::move(chunker), context, sink);
}

} // namespace nqueens

#include "engine/solve/explain.h"

#include "engine/solve/decide.h"

#include <algorithm>
#include <chrono>
#include <span>

namespace nqueens {
namespace {

/// The forbidden squares and pins, in reading order.
std::vector<Square> restrictionsOf(const Board& board) {
    std::vector<Square> squares;
    for (int row = 0; row < board.size(); ++row)
        for (int column = 0; column < board.size(); ++column)
            if (board.at({row, column}) != Cell::Open) squares.push_back({row, column});
    return squares;
}

/// Decides a run of boards that differ little, each from the last solution found.
class Prober {
public:
    explicit Prober(const SearchOptions& options) : options_(options) {}

    Finding probe(const Board& board, Patience patience) {
        Finding finding = decide(board, options_, patience, hint_);
        if (finding.verdict == Verdict::Solved) hint_ = finding.solution;
        return finding;
    }

    /// The verdict on an unsolvable board with one square reopened.
    Verdict reopen(Board board, Square square, Patience patience) {
        if (board.at(square) != Cell::Forbidden) {
            board.set(square, Cell::Open);
            return probe(board, patience).verdict;
        }
        // Any solution must use the square, or the board would have had it before.
        for (const Colour colour : board.colours()) {
            board.set(square, pinOf(colour));
            const Verdict verdict = probe(board, patience).verdict;
            if (verdict != Verdict::Unsolvable) return verdict;
        }
        return Verdict::Unsolvable;
    }

private:
    const SearchOptions& options_;
    Solution hint_;
};

/// Works through the squares in passes. One that a pass cannot decide waits for the next, which
/// has more patience, so that a hard question never holds up the easy ones.
template <class Pass>
bool runPasses(std::vector<Square> pending, const std::stop_token& stop, Pass pass) {
    for (Patience patience = 64; !pending.empty();
         patience = std::min(patience, endlessPatience / 8) * 8) {
        if (stop.stop_requested()) return false;
        pending = pass(std::move(pending), patience);
    }
    return true;
}

/// Lifts restrictions from an unsolvable board for as long as it stays so.
class Shrinker {
public:
    Shrinker(const Board& board, const SearchOptions& options, const ExplanationSink& onBetter)
        : best_{board}, stop_(options.stop), onBetter_(onBetter), prober_(options) {}

    Explanation run(const SquareFilter& restsOn) {
        keepOnly(restsOn);
        announce();
        best_.minimal = runPasses(loosestLast(), stop_, [&](auto pending, Patience patience) {
            return pass(std::move(pending), patience);
        });
        return std::move(best_);
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Squares on nearly closed lines are tried last, which tends to leave a short, plain reason.
    std::vector<Square> loosestLast() const {
        std::vector<Square> squares = restrictionsOf(best_.board);
        std::vector<int> inRow(best_.board.size());
        std::vector<int> inColumn(best_.board.size());
        for (const Square square : squares) {
            ++inRow[square.row];
            ++inColumn[square.column];
        }
        // A counting sort, since there may be a million and a stop must not wait for them.
        std::vector<std::vector<Square>> byTightness(best_.board.size() + 1);
        for (const Square square : squares)
            byTightness[std::max(inRow[square.row], inColumn[square.column])].push_back(square);
        squares.clear();
        std::ranges::reverse(byTightness);
        for (const std::vector<Square>& group : byTightness)
            squares.insert(squares.end(), group.begin(), group.end());
        return squares;
    }

    /// Tries batches from the back, larger after a success and smaller after a failure.
    std::vector<Square> pass(std::vector<Square> pending, Patience patience) {
        std::vector<Square> undecided;
        std::size_t momentum = pending.size();
        while (!pending.empty() && !stop_.stop_requested()) {
            const std::size_t count = std::clamp<std::size_t>(momentum / 2, 1, pending.size());
            const Verdict verdict = lift(std::span(pending).last(count), patience);
            momentum = verdict == Verdict::Unsolvable ? momentum + count : count;
            if (count > 1) {
                std::erase_if(pending, [&](Square square) { return isLifted(square); });
            } else {
                if (verdict == Verdict::Stopped) undecided.push_back(pending.back());
                pending.pop_back();
            }
            announce();
        }
        pending.insert(pending.end(), undecided.rbegin(), undecided.rend());
        std::erase_if(pending, [&](Square square) { return isLifted(square); });
        return pending;
    }

    /// Lifts the squares if the board stays unsolvable without them.
    Verdict lift(std::span<const Square> squares, Patience patience) {
        Board trial = best_.board;
        for (const Square square : squares)
            trial.set(square, Cell::Open);
        const Finding finding = squares.size() == 1
                                    ? Finding{prober_.reopen(best_.board, squares[0], patience)}
                                    : prober_.probe(trial, patience);
        if (finding.verdict == Verdict::Unsolvable) {
            best_.board = trial;
            keepOnly(finding.restsOn);
            announced_ = false;
        }
        return finding.verdict;
    }

    bool isLifted(Square square) const { return best_.board.at(square) == Cell::Open; }

    void keepOnly(const SquareFilter& restsOn) {
        if (!restsOn) return;
        for (const Square square : restrictionsOf(best_.board))
            if (!restsOn(square)) best_.board.set(square, Cell::Open);
    }

    void announce() {
        if (!onBetter_ || announced_ || Clock::now() < nextAnnouncement_) return;
        onBetter_(best_);
        announced_ = true;
        nextAnnouncement_ = Clock::now() + std::chrono::milliseconds(50);
    }

    Explanation best_;
    std::stop_token stop_;
    const ExplanationSink& onBetter_;
    Prober prober_;
    bool announced_ = false;
    Clock::time_point nextAnnouncement_;
};

} // namespace

ExplainResult explain(const Board& board, const SearchOptions& options,
                      const ExplanationSink& onBetter) {
    const Finding finding = decide(board, options);
    if (finding.verdict != Verdict::Unsolvable) return {finding.verdict, std::nullopt};
    return {finding.verdict, Shrinker(board, options, onBetter).run(finding.restsOn)};
}

Remedies findRemedies(const Board& board, const Explanation& explanation,
                      const SearchOptions& options) {
    Remedies remedies;
    Prober prober(options);
    const auto pass = [&](std::vector<Square> pending, Patience patience) {
        std::erase_if(pending, [&](Square square) {
            if (options.stop.stop_requested()) return false;
            const Verdict verdict = prober.reopen(board, square, patience);
            if (verdict == Verdict::Solved) remedies.squares.push_back(square);
            return verdict != Verdict::Stopped;
        });
        return pending;
    };
    remedies.finished = runPasses(restrictionsOf(explanation.board), options.stop, pass);
    std::ranges::sort(remedies.squares);
    return remedies;
}

} // namespace nqueens

#include "engine/solve/decide.h"

#include "core/rules.h"
#include "engine/solve/cover_search.h"
#include "engine/solve/crowding.h"
#include "engine/solve/local_search.h"
#include "engine/solve/matching.h"
#include "engine/solve/sat_search.h"

#include <mutex>
#include <stdexcept>
#include <thread>

namespace nqueens {
namespace {

/// Until then one thread works alone, and learns which lines are tight before it commits to them.
constexpr Patience soloRounds = 16;
constexpr Patience roundsPerCrowdingTurn = 32;
constexpr Patience roundsPerSatTurn = 512;

/// The searches, taking turns on each thread until one of them settles the board.
class Portfolio {
public:
    Portfolio(const Candidates& candidates, const SearchOptions& options, Patience patience)
        : candidates_(candidates), options_(options), patience_(patience),
          cover_(CoverSearch::start(candidates)), crowding_(candidates) {
        // Measured: from about this size local search beats the complete one, on sparse boards too.
        constexpr std::size_t manyLines = 140;
        const bool coverLeads = cover_->isComplete() && candidates.openLines().size() < manyLines;
        roundsPerLocalTurn_ = coverLeads ? 16 : 1;
        satTurn_ = std::chrono::milliseconds(cover_->isComplete() ? 4 : 128);
    }

    Finding run(LocalSearch& local) {
        const std::stop_callback forwardStop(options_.stop, [&] { over_.request_stop(); });
        {
            std::vector<std::jthread> helpers;
            for (Patience round = 0; round < patience_ && !over_.stop_requested(); ++round) {
                if (round < soloRounds && round % 4 == 0) cover_->restart();
                if (round == soloRounds) helpers = startHelpers();
                takeTurns(round, *cover_, local);
                if (round % roundsPerCrowdingTurn == 1) report(crowding_.advance());
                if ((round + 1) % roundsPerSatTurn == 0) takeSatTurn();
            }
        }
        return std::move(finding_);
    }

private:
    std::vector<std::jthread> startHelpers() {
        std::vector<std::jthread> helpers;
        for (int seed = 1; seed < threadCount(options_) && !over_.stop_requested(); ++seed) {
            helpers.emplace_back(
                [this, seed, cover = cover_->partner()](const std::stop_token& dismissed) {
                    LocalSearch local(candidates_, seed);
                    for (Patience round = 0; !dismissed.stop_requested() && !over_.stop_requested();
                         ++round)
                        takeTurns(round, *cover, local);
                });
        }
        return helpers;
    }

    void takeTurns(Patience round, CoverSearch& cover, LocalSearch& local) {
        report(cover.advance());
        if (over_.stop_requested()) return;
        if (round % roundsPerLocalTurn_ == 0 || cover.isIdle()) report(local.advance());
    }

    void takeSatTurn() {
        if (!sat_) sat_.emplace(candidates_);
        report(sat_->advance(satTurn_, over_.get_token()));
    }

    void report(Finding finding) {
        if (!finding.settles()) return;
        const std::scoped_lock lock(mutex_);
        if (!finding_.settles()) finding_ = std::move(finding);
        over_.request_stop();
    }

    const Candidates& candidates_;
    const SearchOptions& options_;
    Patience patience_;
    std::unique_ptr<CoverSearch> cover_;
    CrowdingProof crowding_;
    std::optional<SatSearch> sat_;
    Patience roundsPerLocalTurn_ = 1;
    std::chrono::milliseconds satTurn_{};
    std::stop_source over_;
    std::mutex mutex_;
    Finding finding_;
};

Finding refuteByEmptyLine(const Candidates& candidates, const std::stop_token& stop) {
    for (const LineId line : candidates.openLines()) {
        if (stop.stop_requested()) break;
        if (candidates.along(line).empty())
            return CoverProblem(candidates, {.lines = 1}).refutation(candidates);
    }
    return {};
}

Finding settle(const Board& board, const SearchOptions& options, Patience patience,
               const Solution& hint) {
    const Candidates candidates(board);
    if (const auto& clash = candidates.clash())
        return Finding::unsolvable(
            [pins = *clash](Square square) { return square == pins[0] || square == pins[1]; });

    // On a loose board this is quicker than even a look at every square.
    LocalSearch local(candidates, 0, hint);
    for (int turn = 0; turn <= board.size() / 128; ++turn)
        if (Finding finding = local.advance(); finding.settles()) return finding;

    for (const auto refute : {refuteByEmptyLine, refuteByMatching}) {
        Finding finding = refute(candidates, options.stop);
        if (finding.settles() || options.stop.stop_requested()) return finding;
    }
    return Portfolio(candidates, options, patience).run(local);
}

} // namespace

Finding decide(const Board& board, const SearchOptions& options, Patience patience,
               const Solution& hint) {
    if (options.stop.stop_requested()) return {};
    Finding finding = settle(board, options, patience, hint);
    if (finding.verdict == Verdict::Solved && !isSolution(board, finding.solution))
        throw std::logic_error("the solver found queens that break the rules");
    return finding;
}

} // namespace nqueens

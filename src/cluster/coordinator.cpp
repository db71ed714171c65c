#include "cluster/coordinator.h"

#include <algorithm>
#include <future>

namespace nqueens::cluster {
namespace {

cli::Failure workerFailure(const Report& report, const std::string& kernel) {
    const std::string rank = "rank " + std::to_string(report.rank);
    if (report.state == WorkerState::LacksKernel)
        return cli::Failure(rank + " cannot run the kernel " + kernel + "; leave out --kernel");
    if (report.state == WorkerState::SplitsOtherwise)
        return cli::Failure(rank + " runs a release that splits this count otherwise");
    return cli::Failure(rank + " ran out of memory or threads", cli::ExitCode::InternalError);
}

} // namespace

Coordinator::~Coordinator() {
    if (!assigned_) sendAssignment(std::nullopt);
}

cli::CountOutcome Coordinator::count(const CountJob& job, const CheckpointOptions& checkpoint,
                                     const SearchOptions& options) {
    CountLedger ledger(job, checkpoint);
    int threads = threadCount(options);
    const CountResult result = ledger.supervise(
        [&](const SearchOptions& inner) { threads += countOnAllRanks(ledger, inner); }, options);
    return {result, threads};
}

int Coordinator::countOnAllRanks(CountLedger& ledger, const SearchOptions& options) {
    std::stop_source stop;
    const std::stop_callback forward(options.stop, [&] { stop.request_stop(); });
    std::future<void> ownShare = std::async(std::launch::async, [&] {
        try {
            ledger.countHere({options.threads, options.kernel, stop.get_token()});
        } catch (...) {
            stop.request_stop();
            throw;
        }
    });
    sendAssignment(Assignment{ledger.snapshot(), options.threads, options.kernel});
    assigned_ = true;
    const Service service = serveWorkers(ledger, stop);
    ownShare.get();
    if (service.failure) throw workerFailure(*service.failure, options.kernel);
    return service.threads;
}

Service serveWorkers(CountLedger& ledger, std::stop_source& stop) {
    Service service;
    const auto ranks = static_cast<std::uint64_t>(World::size());
    for (std::uint64_t working = ranks - 1; working > 0;) {
        const Report report = receiveReport();
        ledger.record(report.done, report.sum);
        if (report.state == WorkerState::Working) {
            // Batches shrink towards the end, so that all ranks finish together.
            const std::uint64_t fairPart = ledger.unitsNotHandedOut() / (4 * ranks) + 1;
            sendGrant(report.rank, stop.stop_requested()
                                       ? Grant{{}, true}
                                       : Grant{ledger.take(std::min(report.wanted, fairPart))});
            continue;
        }
        --working;
        service.threads += report.threads;
        if (report.state != WorkerState::Ended && !service.failure) {
            service.failure = report;
            stop.request_stop();
        }
    }
    return service;
}

} // namespace nqueens::cluster

#include "engine/search/workers.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

namespace nqueens {

void runUnits(const CounterFactory& makeCounter, const WorkUnitSource& next,
              const WorkUnitSink& done, const SearchContext& context) {
    // A stop of its own lets one thread's failure end the others.
    std::stop_source stop;
    const std::stop_callback forwardStop(context.stop, [&] { stop.request_stop(); });
    SearchContext shared = context;
    shared.stop = stop.get_token();

    std::mutex failureMutex;
    std::exception_ptr failure;
    const auto work = [&] {
        try {
            const UnitCounter countUnit = makeCounter(shared);
            while (!shared.stopped()) {
                const std::optional<WorkUnit> unit = next();
                if (!unit) break;
                const Count count = countUnit(*unit);
                if (!shared.stopped()) done(*unit, count);
            }
        } catch (...) {
            const std::scoped_lock lock(failureMutex);
            if (!failure) failure = std::current_exception();
            stop.request_stop();
        }
    };

    std::vector<std::jthread> helpers;
    for (int started = 1; started < context.threads; ++started) {
        try {
            helpers.emplace_back(work);
        } catch (const std::system_error&) {
            break; // The threads that the system did grant reach the same result.
        }
    }
    work();
    helpers.clear();
    if (failure) std::rethrow_exception(failure);
}

CountResult sumUnits(const CounterFactory& makeCounter, WorkUnit unitCount,
                     const SearchContext& context, const ProgressSink& onProgress) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds reportEvery(50);

    std::atomic<WorkUnit> handedOut = 0;
    const auto next = [&]() -> std::optional<WorkUnit> {
        const WorkUnit unit = handedOut++;
        return unit < unitCount ? std::optional(unit) : std::nullopt;
    };

    std::mutex mutex;
    Count sum = 0;
    std::atomic<WorkUnit> finished = 0;
    Clock::time_point lastReport = Clock::now();
    const auto done = [&](WorkUnit, Count count) {
        // Most units may be empty, and those should not queue for the lock.
        if (++finished % 16 != 0 && count == 0) return;
        const std::scoped_lock lock(mutex);
        sum += count;
        if (!onProgress || Clock::now() - lastReport < reportEvery) return;
        lastReport = Clock::now();
        onProgress(static_cast<double>(finished) / static_cast<double>(unitCount));
    };

    SearchContext limited = context;
    limited.threads = static_cast<int>(std::min<WorkUnit>(context.threads, unitCount));
    runUnits(makeCounter, next, done, limited);
    return {sum, finished == unitCount};
}

} // namespace nqueens

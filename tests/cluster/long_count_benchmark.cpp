// What limits a long count: the cost of its work units, of a save, and of a batch to rank 0.
// Usage: mpirun -n 2 long_count_benchmark [N...]

#include "cluster/coordinator.h"
#include "jobs/output_file.h"

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <random>

using namespace nqueens;
using namespace nqueens::cluster;

namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Workers that finish every batch at once, so that rank 0 is all that they wait for.
void measureCoordinator() {
    constexpr int batchesEach = 100'000;
    if (World::rank() > 0) {
        Report report{WorkerState::Working, 1, 1};
        for (int batch = 0; batch < batchesEach; ++batch) {
            sendReport(report);
            const UnitRange units = receiveGrant().units;
            report.done.assign(units.empty() ? 0 : 1, units);
        }
        sendReport({WorkerState::Ended});
        return;
    }
    if (World::size() == 1) return;
    CountLedger ledger({Board(maxCountableSize)}, {});
    std::stop_source stop;
    const auto start = Clock::now();
    serveWorkers(ledger, stop);
    std::printf("coordinator: %.0f batches a second\n",
                batchesEach * (World::size() - 1.0) / secondsSince(start));
}

void measureSave() {
    constexpr int saves = 50;
    constexpr std::uint64_t gaps = 1000;
    Checkpoint checkpoint{{Board(24)}, "benchmark", 2 * gaps};
    for (std::uint64_t unit = 0; unit < checkpoint.units; unit += 2)
        checkpoint.done.insert({unit, unit + 1});
    const std::filesystem::path path = "long_count_benchmark.checkpoint";
    const auto start = Clock::now();
    for (int save = 0; save < saves; ++save)
        replaceFile(path, writeCheckpoint(checkpoint));
    std::printf("save in this folder, with 1000 gaps: %.2f ms\n",
                1000 * secondsSince(start) / saves);
    std::filesystem::remove(path);
}

/// Times randomly chosen units on one thread, after one that pays for the set-up.
void measureUnits(int size) {
    constexpr double sampleSeconds = 10;
    constexpr std::size_t mostSamples = 1'000'000;
    const CountPlan plan{Board(size)};
    std::mt19937_64 random(size);
    std::vector<double> costs;
    const auto start = Clock::now();
    auto unitStart = start;
    const auto next = [&]() -> std::optional<WorkUnit> {
        if (costs.size() > 1 && (secondsSince(start) > sampleSeconds || costs.size() > mostSamples))
            return std::nullopt;
        unitStart = Clock::now();
        return random() % plan.unitCount();
    };
    plan.run(next, [&](WorkUnit, Count) { costs.push_back(secondsSince(unitStart)); }, {1});
    costs.erase(costs.begin());
    const auto units = static_cast<double>(plan.unitCount());
    const double mean = std::reduce(costs.begin(), costs.end()) / static_cast<double>(costs.size());
    std::printf("N=%d, %s: %.4g units; of %zu sampled, mean %.3g ms, longest %.3g ms; "
                "%.3g core-hours in all\n",
                size, plan.method().c_str(), units, costs.size(), 1000 * mean,
                1000 * std::ranges::max(costs), mean * units / 3600);
}

} // namespace

int main(int argc, char** argv) {
    const World world(argc, argv);
    measureCoordinator();
    if (World::rank() > 0) return 0;
    measureSave();
    for (int index = 1; index < argc; ++index)
        measureUnits(std::stoi(argv[index]));
}

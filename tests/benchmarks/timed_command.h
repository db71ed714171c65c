#pragma once

#include <string>

namespace nqueens::benchmark {

struct Timing {
    std::string output;
    double cpuSeconds = 0;
    double wallSeconds = 0;
    double megabytes = 0;
};

/// Runs a shell command. Throws std::runtime_error if it fails.
Timing timeCommand(const std::string& command, const std::string& input = "");

/// The best of up to five runs; fewer once they have taken some seconds.
Timing timeBestOf(const std::string& command, const std::string& input = "");

} // namespace nqueens::benchmark

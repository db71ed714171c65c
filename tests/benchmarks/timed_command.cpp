#include "timed_command.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <memory>
#include <stdexcept>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace nqueens::benchmark {
namespace {

double secondsIn(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

auto temporaryFile() {
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::tmpfile(), std::fclose);
    if (!file) throw std::runtime_error("cannot make a temporary file");
    return file;
}

void rewindOrThrow(std::FILE* file) {
    if (std::fseek(file, 0, SEEK_SET) != 0) throw std::runtime_error("cannot use a temporary file");
}

} // namespace

Timing timeCommand(const std::string& command, const std::string& input) {
    const auto in = temporaryFile();
    const auto out = temporaryFile();
    std::fputs(input.c_str(), in.get());
    rewindOrThrow(in.get());

    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(in.get()), STDIN_FILENO);
        dup2(fileno(out.get()), STDOUT_FILENO);
        dup2(fileno(out.get()), STDERR_FILENO); // Off the terminal, so no progress bar is drawn.
        execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        throw std::runtime_error("failed: " + command);

    Timing timing;
    timing.wallSeconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    timing.cpuSeconds = secondsIn(usage.ru_utime) + secondsIn(usage.ru_stime);
    timing.megabytes = static_cast<double>(usage.ru_maxrss) / 1024;
    rewindOrThrow(out.get());
    for (int character = 0; (character = std::fgetc(out.get())) != EOF;)
        timing.output += static_cast<char>(character);
    return timing;
}

Timing timeBestOf(const std::string& command, const std::string& input) {
    constexpr double enoughSeconds = 4;
    Timing best = timeCommand(command, input);
    for (int runs = 1; runs < 5 && runs * best.wallSeconds < enoughSeconds; ++runs) {
        const Timing again = timeCommand(command, input);
        best.cpuSeconds = std::min(best.cpuSeconds, again.cpuSeconds);
        best.wallSeconds = std::min(best.wallSeconds, again.wallSeconds);
    }
    return best;
}

} // namespace nqueens::benchmark

#include "cli/interruption.h"

#include "cli/messages.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <tuple>

namespace nqueens::cli {
namespace {

constexpr int commandEnded = 0;
std::atomic<int> inletForHandler = -1;

void postEvent(int event) {
    const int savedError = errno;
    const auto byte = static_cast<unsigned char>(event);
    std::ignore = write(inletForHandler, &byte, 1);
    errno = savedError;
}

/// Frees the low number, which a closed standard output or a mistaken `-o /dev/fd/3` would name.
Descriptor movedAside(Descriptor low) {
    constexpr int beyondUsualNumbers = 100;
    Descriptor high(fcntl(low.number(), F_DUPFD_CLOEXEC, beyondUsualNumbers));
    return high ? std::move(high) : std::move(low);
}

} // namespace

Interruption::Interruption(std::string programName, std::optional<double> timeout)
    : programName_(std::move(programName)) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    events_ = movedAside(Descriptor(ends[0]));
    eventsInlet_ = movedAside(Descriptor(ends[1]));
    inletForHandler = eventsInlet_.number();
    std::signal(SIGINT, postEvent);
    std::signal(SIGTERM, postEvent);
    if (std::signal(SIGHUP, postEvent) == SIG_IGN) std::signal(SIGHUP, SIG_IGN); // under nohup
    watcher_ = std::jthread([this, timeout] { watch(timeout); });
}

Interruption::~Interruption() {
    postEvent(commandEnded);
    watcher_.join();
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
    inletForHandler = -1;
}

Failure Interruption::failure(const std::string& more) const {
    if (signal_ == 0) return Failure("time ran out" + more, ExitCode::OutOfTime);
    return Failure((signal_ == SIGINT ? "interrupted" : "terminated") + more,
                   static_cast<ExitCode>(static_cast<int>(ExitCode::Signalled) + signal_));
}

void Interruption::watch(std::optional<double> timeout) {
    constexpr double usualGrace = 1;
    constexpr double checkpointGrace = 30;
    for (std::optional<double> wait = timeout;;) {
        const std::optional<int> event = nextEvent(wait);
        if (event == commandEnded) return;
        if (event) signal_ = *event;
        const bool isFirstStop = stop_.request_stop();
        if (signal_ == 0 && patience_ != Patience::None) {
            wait.reset();
        } else if (event || isFirstStop) {
            wait = patience_ == Patience::Checkpoint ? checkpointGrace : usualGrace;
        } else {
            tell(programName_, failure().what());
            _exit(static_cast<int>(failure().code));
        }
    }
}

/// Nothing if the time passes first.
std::optional<int> Interruption::nextEvent(std::optional<double> seconds) const {
    using Clock = std::chrono::steady_clock;
    constexpr double longestPoll = 3600;
    const auto start = Clock::now();
    while (true) {
        const double waited = std::chrono::duration<double>(Clock::now() - start).count();
        const double left = seconds ? std::min(*seconds - waited, longestPoll) : longestPoll;
        if (left <= 0) return std::nullopt;
        pollfd readable{events_.number(), POLLIN, 0};
        unsigned char event = 0;
        if (poll(&readable, 1, static_cast<int>(left * 1000) + 1) > 0 &&
            read(events_.number(), &event, 1) == 1)
            return event;
    }
}

} // namespace nqueens::cli

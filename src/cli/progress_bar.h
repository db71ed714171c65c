#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace nqueens::cli {

/// One line on standard error, if that is a terminal and the work is not over in a moment.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar() { clear(); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    /// The first share that it is given is where this run started, for the time left.
    void showShare(double share);
    void showText(const std::string& text);
    void clear();

private:
    double secondsSinceStart() const;

    bool enabled_;
    bool visible_ = false;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::optional<double> firstShare_;
    double firstShareSeconds_ = 0;
};

} // namespace nqueens::cli

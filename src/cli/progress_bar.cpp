#include "cli/progress_bar.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace nqueens::cli {
namespace {

std::string roughDuration(double seconds) {
    constexpr std::array<std::pair<double, const char*>, 4> units{
        {{365.25 * 86400, " years"}, {86400, " days"}, {3600, " h"}, {60, " min"}}};
    for (const auto& [length, name] : units)
        if (seconds >= 2 * length) return std::to_string(std::llround(seconds / length)) + name;
    return std::to_string(std::llround(std::ceil(seconds))) + " s";
}

bool isCapableTerminal() {
    const char* const kind = std::getenv("TERM");
    return isatty(STDERR_FILENO) == 1 && (!kind || std::string_view(kind) != "dumb");
}

} // namespace

ProgressBar::ProgressBar() : enabled_(isCapableTerminal()) {}

void ProgressBar::showShare(double share) {
    constexpr int width = 30;
    if (!firstShare_) {
        firstShare_ = share;
        firstShareSeconds_ = secondsSinceStart();
    }
    const int permille = std::clamp(static_cast<int>(share * 1000), 0, 1000);
    const int filled = permille * width / 1000;
    std::string text = '[' + std::string(filled, '#') + std::string(width - filled, '.') + "] " +
                       std::to_string(permille / 10) + '.' + std::to_string(permille % 10) + '%';
    if (share > *firstShare_) {
        const double pace = (secondsSinceStart() - firstShareSeconds_) / (share - *firstShare_);
        text += ", about " + roughDuration(pace * (1 - share)) + " left";
    }
    showText(text);
}

void ProgressBar::showText(const std::string& text) {
    constexpr double quietSeconds = 0.5;
    if (!enabled_ || secondsSinceStart() < quietSeconds) return;
    std::fprintf(stderr, "\r%s\x1b[K", text.c_str());
    visible_ = true;
}

void ProgressBar::clear() {
    if (visible_) std::fputs("\r\x1b[K", stderr);
    visible_ = false;
}

double ProgressBar::secondsSinceStart() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

} // namespace nqueens::cli

#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace nqueens::cli {

/// A signal adds its number to `Signalled`.
enum class ExitCode : std::uint8_t {
    Done = 0,
    No = 1,
    BadInput = 2,
    FileFailure = 3,
    OutOfTime = 4,
    InternalError = 70,
    Signalled = 128,
};

/// Ends the program with a message on standard error.
struct Failure : std::runtime_error {
    explicit Failure(const std::string& message, ExitCode exitCode = ExitCode::BadInput)
        : std::runtime_error(message), code(exitCode) {}

    ExitCode code;
};

} // namespace nqueens::cli

#pragma once

#include "cli/command.h"

namespace nqueens::cli {

struct Program {
    std::string name;
    std::string summary;
    std::vector<Command> commands;
};

/// Runs the command that the arguments name, reports any failure, and returns the exit code.
int runProgram(const Program& program, int argc, const char* const* argv);

} // namespace nqueens::cli

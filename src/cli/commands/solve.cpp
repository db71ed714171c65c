#include "engine/solve/solve.h"
#include "cli/board_input.h"
#include "cli/command.h"

namespace nqueens::cli {
namespace {

ExitCode runSolve(Invocation& invocation) {
    const Board board = loadBoard(invocation).board;
    const SolveResult result = solve(board, invocation.searchOptions());
    if (result.verdict == Verdict::Stopped) throw invocation.interruption().failure();
    if (result.verdict == Verdict::Unsolvable)
        throw Failure("the board has no solution; `nqueens explain` says why", ExitCode::No);
    invocation.print(writeSolution(board, result.solution, invocation.arguments().format));
    return ExitCode::Done;
}

} // namespace

Command solveCommand() {
    return {"solve",
            "Find any one solution, or prove that there is none",
            joined({boardOptions(), {option::format}, searchOptions()}),
            {"solve 1000 --pin 1,1", "solve board.param --format board --timeout 60"},
            runSolve};
}

} // namespace nqueens::cli

#include "cli/board_input.h"
#include "cli/command.h"
#include "jobs/trace_text.h"

namespace nqueens::cli {
namespace {

ExitCode runTrace(Invocation& invocation) {
    const Arguments& arguments = invocation.arguments();
    Stepper stepper(loadCountableBoard(invocation));
    OutputFile& output = invocation.output();
    const std::stop_token stop = invocation.interruption().token();
    invocation.interruption().setPatience(Interruption::Patience::Output);
    for (Count steps = 0; steps < arguments.limit && stepper.forward(); ++steps) {
        if (stop.stop_requested()) {
            output.flush();
            throw invocation.interruption().failure();
        }
        output.write(traceLine(stepper));
        if (arguments.boards) output.write(twinBoardsText(stepper));
    }
    output.commit();
    return ExitCode::Done;
}

} // namespace

Command traceCommand() {
    return {"trace",
            "Show the steps of plain backtracking",
            joined({boardOptions(), {option::stepLimit, option::boards}, searchOptions()}),
            {"trace 4 --boards", "trace 30 --limit 500"},
            runTrace};
}

} // namespace nqueens::cli

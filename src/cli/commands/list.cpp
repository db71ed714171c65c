#include "cli/board_input.h"
#include "cli/command.h"
#include "cli/messages.h"
#include "jobs/export.h"

namespace nqueens::cli {
namespace {

ExitCode runList(Invocation& invocation) {
    const Arguments& arguments = invocation.arguments();
    ExportRequest request{loadCountableBoard(invocation),
                          arguments.format,
                          arguments.scope,
                          {arguments.from, arguments.limit}};
    // On standard output the list shows its own progress, and a bar would cut into its lines.
    if (!arguments.output.empty())
        request.onWritten = [&](Count written) {
            invocation.progress().showText(counted(written, "solution") + " written");
        };
    SearchOptions options = invocation.searchOptions();
    options.onProgress = nullptr;
    invocation.interruption().setPatience(Interruption::Patience::Output);
    if (!writeSolutions(request, invocation.output(), options).finished)
        throw invocation.interruption().failure();
    invocation.output().commit();
    return ExitCode::Done;
}

} // namespace

Command listCommand() {
    return {"list",
            "List the solutions in order",
            joined({boardOptions(),
                    {option::format, option::unique, option::from, option::limit},
                    searchOptions()}),
            {"list 6 --format board", "list 16 --from 10000000 --limit 3",
             "list 10 --unique --format csv -o classes.csv"},
            runList};
}

} // namespace nqueens::cli

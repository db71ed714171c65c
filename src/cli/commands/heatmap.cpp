#include "cli/board_input.h"
#include "cli/command.h"
#include "engine/heat_map.h"

namespace nqueens::cli {
namespace {

ExitCode runHeatmap(Invocation& invocation) {
    const Board board = loadCountableBoard(invocation);
    const std::optional<HeatMap> map = computeHeatMap(board, invocation.searchOptions());
    if (!map) throw invocation.interruption().failure();
    std::string text;
    for (const Colour colour : board.colours()) {
        if (colour == Colour::White) text += '\n';
        for (int row = 0; row < board.size(); ++row) {
            for (int column = 0; column < board.size(); ++column)
                text += toDecimal(map->at({row, column}, colour)) + ' ';
            text.back() = '\n';
        }
    }
    invocation.print(text);
    return ExitCode::Done;
}

} // namespace

Command heatmapCommand() {
    return {"heatmap",
            "Count the solutions through each square",
            joined({boardOptions(), searchOptions()}),
            {"heatmap 8", "heatmap 6 --mode black-white"},
            runHeatmap};
}

} // namespace nqueens::cli

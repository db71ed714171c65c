#include "engine/solve/matching.h"

#include <algorithm>

namespace nqueens {
namespace {

/// Gives each row as many columns as it needs queens of the given colours, by augmenting paths.
class Matching {
public:
    Matching(const Candidates& candidates, const std::vector<Colour>& colours)
        : candidates_(candidates), linesOfRow_(candidates.size()), room_(candidates.size()),
          rowsOfColumn_(candidates.size()) {
        for (const LineId line : candidates.openLines()) {
            if (std::ranges::count(colours, candidates.colourOf(line)) == 0) continue;
            const Square start = candidates.queenAt(line, 0).square;
            if (candidates.isRow(line))
                linesOfRow_[start.row].push_back(line);
            else
                ++room_[start.column];
        }
    }

    Finding refute(const std::stop_token& stop) {
        for (int row = 0; row < candidates_.size() && !stop.stop_requested(); ++row)
            for (std::size_t queen = 0; queen < linesOfRow_[row].size(); ++queen)
                if (!augment(row)) return Finding::unsolvable(shortfall());
        return {};
    }

private:
    static constexpr int unreached = -1;

    bool augment(int firstRow) {
        columnBefore_.assign(candidates_.size(), unreached);
        rowBefore_.assign(candidates_.size(), unreached);
        columnBefore_[firstRow] = 0;
        std::vector<int> rows{firstRow};
        for (std::size_t next = 0; next < rows.size(); ++next) {
            if (const auto column = reachFrom(rows[next], rows)) {
                shiftAlongPath(firstRow, *column);
                return true;
            }
        }
        return false;
    }

    /// Returns a column with room, or else appends the rows that could make some.
    std::optional<int> reachFrom(int row, std::vector<int>& rows) {
        for (const LineId line : linesOfRow_[row]) {
            for (const int column : candidates_.along(line)) {
                const std::vector<int>& holders = rowsOfColumn_[column];
                if (rowBefore_[column] != unreached || std::ranges::count(holders, row) != 0)
                    continue;
                rowBefore_[column] = row;
                if (room_[column] > 0) return column;
                for (const int holder : holders) {
                    if (columnBefore_[holder] != unreached) continue;
                    columnBefore_[holder] = column;
                    rows.push_back(holder);
                }
            }
        }
        return std::nullopt;
    }

    void shiftAlongPath(int firstRow, int column) {
        --room_[column];
        while (true) {
            const int row = rowBefore_[column];
            rowsOfColumn_[column].push_back(row);
            if (row == firstRow) return;
            column = columnBefore_[row];
            std::erase(rowsOfColumn_[column], row);
        }
    }

    /// The reached rows need more columns than they reach, so what counts is the pins, and the
    /// squares that keep those rows from the other columns.
    SquareFilter shortfall() const {
        return [&board = candidates_.board(), rows = columnBefore_,
                columns = rowBefore_](Square square) {
            return board.at(square) != Cell::Forbidden ||
                   (rows[square.row] != unreached && columns[square.column] == unreached);
        };
    }

    const Candidates& candidates_;
    std::vector<std::vector<LineId>> linesOfRow_;
    std::vector<int> room_;
    std::vector<std::vector<int>> rowsOfColumn_;
    std::vector<int> columnBefore_; ///< By row, in the search for a path.
    std::vector<int> rowBefore_;    ///< By column.
};

} // namespace

Finding refuteByMatching(const Candidates& candidates, const std::stop_token& stop) {
    std::vector<std::vector<Colour>> groups{{Colour::Black}};
    if (candidates.board().mode() == Mode::BlackWhite)
        groups.insert(groups.end(), {{Colour::White}, {Colour::Black, Colour::White}});
    for (const std::vector<Colour>& colours : groups)
        if (Finding finding = Matching(candidates, colours).refute(stop); finding.settles())
            return finding;
    return {};
}

} // namespace nqueens

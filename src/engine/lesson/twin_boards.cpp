#include "engine/lesson/twin_boards.h"

#include "core/rules.h"

#include <algorithm>

namespace nqueens {
namespace {

Colour searchingColour(const Stepper& stepper) {
    const Step step = stepper.step();
    if (step.kind == StepKind::Solution) return stepper.board().colours().back();
    if (step.kind != StepKind::Start) return step.colour;
    return stepper.levels().empty() ? Colour::Black : stepper.levels().front().colour;
}

/// One character a square, row by row.
std::string queenLetters(const Stepper& stepper) {
    const Board& board = stepper.board();
    std::string letters(static_cast<std::size_t>(board.size()) * board.size(), '.');
    for (const Square square : board.squaresWith(Cell::Forbidden))
        letters[square.row * board.size() + square.column] = 'x';
    for (const Colour colour : board.colours()) {
        const char pairedLetter = colour == Colour::Black ? 'B' : 'W';
        for (const Square queen : stepper.queens(colour))
            letters[queen.row * board.size() + queen.column] =
                board.mode() == Mode::Single ? 'Q' : pairedLetter;
    }
    return letters;
}

} // namespace

bool isAttacked(Square square, std::span<const Square> queens) {
    return std::ranges::any_of(queens,
                               [&](Square queen) { return sharedLine(square, queen).has_value(); });
}

AttackBoard attackBoardOf(const Stepper& stepper) {
    const Board& board = stepper.board();
    const Step step = stepper.step();
    AttackBoard attacks{.colour = searchingColour(stepper)};
    if (step.kind == StepKind::Place || step.kind == StepKind::Remove)
        attacks.row = step.square.row;

    std::vector<Square> older = stepper.queens(attacks.colour);
    if (!older.empty() && board.at(older.back()) == Cell::Open) {
        attacks.newest = older.back();
        older.pop_back();
    }
    const auto threatAt = [&](Square square) {
        if (isAttacked(square, older)) return Threat::Older;
        return attacks.newest && sharedLine(square, *attacks.newest) ? Threat::Newest
                                                                     : Threat::None;
    };
    for (int row = 0; row < board.size(); ++row)
        for (int column = 0; column < board.size(); ++column)
            attacks.threats.push_back(threatAt({row, column}));
    return attacks;
}

std::string traceLine(const Stepper& stepper) {
    const Step step = stepper.step();
    if (step.kind == StepKind::Start) return {};
    if (step.kind == StepKind::Solution)
        return "solution " + std::to_string(stepper.tally().solutions) + '\n';
    std::string line = step.kind == StepKind::Place ? "place " : "remove ";
    line += std::to_string(step.square.row + 1) + ',' + std::to_string(step.square.column + 1);
    if (stepper.board().mode() == Mode::BlackWhite)
        line += step.colour == Colour::Black ? " black" : " white";
    return line + '\n';
}

std::string twinBoardsText(const Stepper& stepper) {
    const int size = stepper.board().size();
    const AttackBoard attacks = attackBoardOf(stepper);
    const std::string letters = queenLetters(stepper);
    std::string text;
    for (int row = 0; row < size; ++row) {
        std::string left;
        std::string right;
        for (int index = row * size; index < (row + 1) * size; ++index) {
            const char threat = ".-*"[static_cast<int>(attacks.threats[index])];
            left += {' ', letters[index]};
            right += {' ', letters[index] == '.' ? threat : letters[index]};
        }
        text += attacks.row == row ? '>' : ' ';
        text.append(left).append("   |  ").append(right) += '\n';
    }
    return text + '\n';
}

} // namespace nqueens

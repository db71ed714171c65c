#include "core/count.h"
#include "core/rules.h"
#include "core/symmetry.h"
#include "support/oracle.h"
#include "support/random_boards.h"

#include <QTest>

#include <algorithm>

using namespace nqueens;

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    void countsRoundTripUpTo128Bits() {
        QCOMPARE(toDecimal(0), "0");
        QCOMPARE(toDecimal(maxCount), "340282366920938463463374607431768211455");
        QVERIFY(parseCount("340282366920938463463374607431768211455") == maxCount);
        for (const char* text : {"340282366920938463463374607431768211456", "", "-1", "1 "})
            QVERIFY2(!parseCount(text), text);
    }

    void resizingKeepsWhatFits() {
        Board board(5);
        board.set({1, 2}, Cell::Forbidden);
        board.set({4, 0}, Cell::BlackPin);
        const Board back = board.resized(3).resized(5);
        QCOMPARE(back.at({1, 2}), Cell::Forbidden);
        QVERIFY(back.pins(Colour::Black).empty());
    }

    void singleModeHoldsNoWhitePin() {
        Board board(4, Mode::BlackWhite);
        board.set({0, 0}, Cell::WhitePin);
        Board single = board.withMode(Mode::Single);
        QVERIFY(single.isBlank());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, single.set({0, 0}, Cell::WhitePin));
    }

    void attacksPairNeighboursOnALine() {
        const std::vector<Square> queens{{4, 4}, {0, 0}, {2, 2}, {0, 4}};
        const std::vector<Attack> expected{{{0, 0}, {0, 4}, Line::Row},
                                           {{0, 0}, {2, 2}, Line::Diagonal},
                                           {{0, 4}, {2, 2}, Line::Antidiagonal},
                                           {{0, 4}, {4, 4}, Line::Column},
                                           {{2, 2}, {4, 4}, Line::Diagonal}};
        QVERIFY(attacksAmong(queens) == expected);
    }

    void aQueenAttacksTheSquaresThatShareALine() {
        const Board board(5);
        const std::vector<Square> squares = board.squaresWith(Cell::Open);
        for (const Square queen : squares) {
            const std::vector<Square> attacked = squaresAttackedFrom(queen, board);
            for (const Square square : squares)
                QCOMPARE(std::ranges::count(attacked, square), sharedLine(queen, square) ? 1 : 0);
        }
    }

    void isSolutionAgreesWithTheOracle() {
        for (const Board& board : testing::assortedBoards(1, 40, 7)) {
            const auto valid = oracle::solutions(board);
            for (const Solution& candidate : oracle::solutions(Board(board.size(), board.mode())))
                QCOMPARE(isSolution(board, candidate),
                         std::ranges::binary_search(valid, candidate));
        }
        QVERIFY(!isSolution(Board(4), {{0, 1, 2, 3}, {}}));
        QVERIFY(!isSolution(Board(4), {{1, 3, 0, 9}, {}}));
        QVERIFY(!isSolution(Board(4, Mode::BlackWhite), {{1, 3, 0, 2}, {1, 3, 0, 2}}));
    }

    void eightQueensFallIntoTwelveClasses() {
        const Board board(8);
        std::vector<std::size_t> sizes;
        for (const Solution& first : oracle::solutions(board, Scope::Classes)) {
            const SymmetryClass found = symmetryClassOf(board, first);
            QVERIFY(found.members.front().solution == first);
            QCOMPARE(found.members.size() * (found.unchangedBy.size() + 1), 8U);
            sizes.push_back(found.members.size());
        }
        QCOMPARE(std::ranges::count(sizes, 8U), 11);
        QCOMPARE(std::ranges::count(sizes, 4U), 1);
    }
};

QTEST_APPLESS_MAIN(CoreTest)
#include "core_test.moc"

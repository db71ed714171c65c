#include "gui/board/board_view.h"
#include "gui/style/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    nqueens::applyAppearance(nqueens::Appearance::Light);
    nqueens::BoardView view;
    view.setWindowTitle("NQueens Studio");
    view.show();
    return QApplication::exec();
}

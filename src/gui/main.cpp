#include "gui/app/studio.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    nqueens::Studio::describeApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Counts, shows and explains the solutions of N-queens boards.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("BOARD", "A size, a board file, or - for standard input.",
                                 "[BOARD]");
    const bool understood = parser.parse(QApplication::arguments());
    if (!understood || parser.positionalArguments().size() > 1) {
        std::cerr << "nqueens-studio: "
                  << (understood ? "Give at most one board." : parser.errorText().toStdString())
                  << '\n';
        return 2;
    }
    parser.process(application);

    const nqueens::Studio studio(parser.positionalArguments().value(0));
    return QApplication::exec();
}

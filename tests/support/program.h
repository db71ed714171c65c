#pragma once

#include "support/scratch.h"

#include <QProcess>

namespace nqueens::testing {

/// Generous, since it is only there to end a test that hangs.
inline constexpr int patienceMilliseconds = 120'000;

struct Outcome {
    int code = 0; ///< -1 after a crash or a hang.
    QString out;
    QString err;
};

/// A child process that works in the scratch folder.
class Program : public QProcess {
public:
    Program(const Scratch& scratch, const QStringList& command) {
        setWorkingDirectory(scratch.folder());
        start(command.front(), command.mid(1));
        if (!waitForStarted(patienceMilliseconds))
            throw std::runtime_error("cannot start a program");
    }

    Outcome finish() {
        const bool ended = state() == NotRunning || waitForFinished(patienceMilliseconds);
        return {ended && exitStatus() == NormalExit ? exitCode() : -1, readAllStandardOutput(),
                readAllStandardError()};
    }

    Outcome finish(const QByteArray& input) {
        write(input);
        closeWriteChannel();
        return finish();
    }
};

} // namespace nqueens::testing

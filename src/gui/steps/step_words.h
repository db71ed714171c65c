#pragma once

#include "engine/lesson/stepper.h"

#include <QCoreApplication>

namespace nqueens {

/// The lesson in the user's language.
class StepWords {
    Q_DECLARE_TR_FUNCTIONS(nqueens::StepWords)

public:
    /// What the last step did, and why.
    static QString sentence(const Stepper& stepper);
    /// Such as "Row 3", or "White's row 3".
    static QString level(Level level, Mode mode);

private:
    static QString start(const Stepper& stepper);
    static QString placement(const Stepper& stepper, const Stepper& before);
    static QString removal(const Stepper& stepper, const Stepper& before);
    static QString queen(const Stepper& stepper);
};

} // namespace nqueens

#pragma once

#include "engine/lesson/stepper.h"

#include <QWidget>

namespace nqueens {

/// The algorithm in a few lines, with the one that made the last step lit.
class Pseudocode : public QWidget {
    Q_OBJECT

public:
    Pseudocode();

    void showStep(const Stepper& stepper);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct CodeLine {
        int indent = 0;
        QString text;
        std::optional<StepKind> litBy;
    };

    static std::vector<CodeLine> linesFor(Mode mode);
    int lineHeight() const { return fontMetrics().height() + 3; }
    int leftOf(const CodeLine& line) const { return lineHeight() * (line.indent + 1) + 2; }

    Mode mode_ = Mode::Single;
    std::vector<CodeLine> lines_;
    StepKind lit_ = StepKind::Start;
};

} // namespace nqueens

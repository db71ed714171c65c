#pragma once

#include <QWidget>

class QButtonGroup;
class QSpinBox;

namespace nqueens {

class BoardEditor;
class Document;

/// The board's size and mode, and what a click does.
class BoardPanel : public QWidget {
    Q_OBJECT

public:
    BoardPanel(Document& document, BoardEditor& editor);

private:
    void refresh();

    Document& document_;
    BoardEditor& editor_;
    QSpinBox* size_;
    QButtonGroup* modes_;
    QButtonGroup* tools_;
};

} // namespace nqueens

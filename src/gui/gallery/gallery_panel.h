#pragma once

#include <QWidget>

class QLineEdit;

namespace nqueens {

class Search;

/// The count, and below it the gallery with its controls.
class GalleryPanel : public QWidget {
    Q_OBJECT

public:
    explicit GalleryPanel(Search& search);

    void askForNumber();

signals:
    void said(const QString& text);

private:
    void goToTypedNumber();

    Search& search_;
    QLineEdit* number_;
};

} // namespace nqueens

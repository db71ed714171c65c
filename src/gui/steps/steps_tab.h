#pragma once

#include <QWidget>

class QStackedLayout;

namespace nqueens {

class Document;
class LessonPlayer;
class Pseudocode;
class Text;

/// Backtracking, step by step, on the user's own board. Any edit restarts it.
class StepsTab : public QWidget {
    Q_OBJECT

public:
    StepsTab(const Document& document, LessonPlayer& player);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent*) override { claimRoom(true); }
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeLessonPage();
    QLayout* makeCounters();
    void claimRoom(bool claims);
    void refresh();

    LessonPlayer& player_;
    QStackedLayout* pages_;
    Text* sentence_;
    Pseudocode* pseudocode_;
    Text* placements_;
    Text* backtracks_;
    Text* solutions_;
    Text* tooLarge_;
    QWidget* lessonPage_;
};

} // namespace nqueens

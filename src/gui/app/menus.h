#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace nqueens {

class MainWindow;

/// Fills the menu bar and the tool bar, and keeps each command enabled only while it applies.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

private:
    struct Command {
        const char* name; ///< Also of its icon, if there is one.
        QString text;
        QList<QKeySequence> keys;
        std::function<void()> run;
        std::function<bool()> applies; ///< Empty for always.
    };

    QAction* add(QMenu& menu, const Command& command);
    void fillFileMenu(QMenu& menu);
    void fillExportCommands(QMenu& menu);
    void fillExamples(QMenu& menu);
    void fillRecentFiles(QMenu& menu);
    void fillEditMenu(QMenu& menu);
    void fillJudges(QMenu& menu);
    void fillViewMenu(QMenu& menu);
    void fillPreferences(QMenu& menu);
    void fillSolveMenu(QMenu& menu);
    void fillHelpMenu(QMenu& menu);
    void fillToolBar(QToolBar& bar);
    void refresh();

    MainWindow& window_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
    QAction* stopOrStart_ = nullptr;
};

} // namespace nqueens

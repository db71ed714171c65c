#pragma once

#include <QSplitter>

class QTabWidget;

namespace nqueens {

class BoardEditor;
class BoardView;
class GalleryPanel;
class Workspace;

/// The tabs, between the side panels that each of them wants.
class Views : public QSplitter {
    Q_OBJECT

public:
    enum Tab { SolutionsView, HeatMapView, StepsView, TryView };

    explicit Views(Workspace& workspace);

    QTabWidget& tabs() const { return *tabs_; }
    Tab current() const;
    void showTab(Tab tab);
    /// The current tab's first board.
    BoardView& board() const;
    void askForNumber();

signals:
    void currentChanged();

private:
    QWidget* makeSidePanel(Workspace& workspace);
    void foldPanels();

    BoardEditor* editor_;
    QWidget* sidePanel_;
    QWidget* classPanel_ = nullptr;
    QTabWidget* tabs_;
    GalleryPanel* gallery_;
};

} // namespace nqueens

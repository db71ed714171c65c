#pragma once

#include "gui/steps/tree_layout.h"

#include <QWidget>

namespace nqueens {

class LessonPlayer;

/// The search tree: whole where it fits, and otherwise the current path and its neighbours.
/// Choosing a node goes to the step that placed its queen.
class TreeView : public QWidget {
    Q_OBJECT

public:
    explicit TreeView(LessonPlayer& player);

    const std::vector<TreeItem>& items() const { return shown_.items; }
    QRect rectOf(int item) const;
    /// Both give -1 for none.
    int itemAt(QPoint point) const;
    int currentItem() const { return current_; }
    QString describe(int item) const;

    QSize minimumSizeHint() const override { return {260, 200}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { followPath(); }
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    int levelCount() const;
    int levelsInView() const;
    QRectF plot() const;
    QPointF centreOf(int level, double slot) const;
    QPointF centreOf(const TreeItem& item) const { return centreOf(item.level, item.slot); }
    double radiusOf(const TreeItem& item) const;
    QPointF rootPoint() const;

    void followPath();
    void showFrom(int firstLevel);
    void moveCursor(int down, int right);
    void paintLevels(QPainter& painter) const;
    void paintNodes(QPainter& painter) const;

    LessonPlayer& player_;
    TreeLayout whole_;
    TreeLayout shown_;
    int firstLevel_ = 0;
    int current_ = -1; ///< The keyboard's cursor.
    int wheelTurn_ = 0;
};

} // namespace nqueens

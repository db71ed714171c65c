#pragma once

#include "gui/board/board_geometry.h"
#include "gui/board/board_picture.h"

#include <QGraphicsItem>

namespace nqueens {

/// One item paints all squares. A scene unit is a pixel at every zoom, which keeps edges crisp.
class BoardItem : public QGraphicsItem {
public:
    BoardItem();

    const BoardPicture& picture() const { return picture_; }
    const BoardGeometry& geometry() const { return geometry_; }
    void setPicture(BoardPicture picture);
    void setCell(qreal cell);

    QRectF boundingRect() const override { return geometry_.bounds(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    BoardPicture picture_;
    BoardGeometry geometry_;
};

} // namespace nqueens

#pragma once

#include <QPainter>
#include <QWidget>

namespace nqueens {

/// The rounded sheet under a drawing, whose edge shows the focus. It leaves antialiasing on.
inline void drawCard(QPainter& painter, const QWidget& widget) {
    const QPalette& palette = widget.palette();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette.color(widget.hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.setBrush(palette.base());
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace nqueens

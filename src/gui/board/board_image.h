#pragma once

#include "gui/board/board_picture.h"

#include <QByteArray>
#include <QImage>
#include <QPixmap>

class QWidget;

namespace nqueens {

/// A small board with no coordinates, in the widget's theme and at its resolution.
QPixmap boardThumbnail(const BoardPicture& picture, int side, const QWidget& widget);

// Pictures to take away: with coordinates, on white.
QImage boardImage(const BoardPicture& picture);
QByteArray boardSvg(const BoardPicture& picture, const QString& title);

} // namespace nqueens

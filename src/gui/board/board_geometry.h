#pragma once

#include "core/board.h"

#include <QRectF>

#include <algorithm>
#include <cmath>
#include <optional>

namespace nqueens {

/// Where a board lies, in a painter's coordinates.
struct BoardGeometry {
    QPointF origin;
    qreal cell = 1; ///< The side of a square.
    int size = 1;

    /// The largest board that fits, centred. Squares are whole pixels where that costs little.
    static BoardGeometry fitted(const QRectF& room, int size) {
        qreal cell = std::max(std::min(room.width(), room.height()), 1.0) / size;
        if (cell >= 16) cell = std::floor(cell);
        const qreal half = cell * size / 2;
        return {(room.center() - QPointF(half, half)).toPoint(), cell, size};
    }

    QRectF bounds() const { return {origin, QSizeF(cell * size, cell * size)}; }
    QRectF rectOf(Square square) const {
        return {origin + QPointF(square.column, square.row) * cell, QSizeF(cell, cell)};
    }

    Square nearestSquare(QPointF point) const {
        const auto index = [this](qreal distance) {
            return static_cast<int>(std::clamp(distance / cell, 0.0, size - 1.0));
        };
        return {index(point.y() - origin.y()), index(point.x() - origin.x())};
    }
    std::optional<Square> squareAt(QPointF point) const {
        return bounds().contains(point) ? std::optional(nearestSquare(point)) : std::nullopt;
    }
};

} // namespace nqueens

#pragma once

#include "core/count.h"
#include "core/solution.h"

#include <QPainter>

class QPagedPaintDevice;

namespace nqueens {

/// Lays numbered boards out on pages, under a heading.
class Sheet {
public:
    Sheet(QPagedPaintDevice& device, Board board, QString heading, int boardsAcross);

    /// False if the device refuses to be painted on.
    bool isOpen() const { return painter_.isActive(); }
    /// With no solution, the bare puzzle.
    void add(Count number, const std::optional<Solution>& solution);

private:
    void startPage();

    QPagedPaintDevice& device_;
    QPainter painter_;
    Board board_;
    QString heading_;
    int across_;
    int lineHeight_ = 0;
    QSizeF slot_;
    int boardsOnAPage_ = 1;
    int added_ = 0;
};

} // namespace nqueens

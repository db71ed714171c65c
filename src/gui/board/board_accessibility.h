#pragma once

#include "gui/board/board_picture.h"

namespace nqueens {

/// All that the picture shows on a square, such as "row 3, column 5, forbidden".
QString squareName(const BoardPicture& picture, Square square);

/// Gives every BoardView a child for each square.
void installBoardAccessibility();

} // namespace nqueens

#include "formats/board_text.h"

#include "formats/encoding.h"
#include "formats/line_shapes.h"

namespace nqueens {

BoardText::BoardText(std::string_view bytes) {
    if (bytes.size() > maxBoardFileBytes)
        throw InputError(InputFault::FileTooLarge, {}, 0, maxBoardFileBytes >> 20);
    unfolded_ = TextDecoder().decode(bytes, true);
    folded_ = foldedToAscii(unfolded_);
}

LineCursor BoardText::body(const Alphabet& alphabet) const {
    LineCursor lines(folded_);
    const TextLine first = lines.line();
    skipHeadings(lines, alphabet);
    if (lines.atEnd()) throw InputError(InputFault::NoBoard, {first.number});
    return lines;
}

} // namespace nqueens

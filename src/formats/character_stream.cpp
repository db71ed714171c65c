#include "formats/character_stream.h"

#include "formats/text.h"

namespace nqueens {

InputError CharacterStream::unexpected(InputFault fault, std::string wanted) const {
    const std::string_view rest = std::string_view(text_).substr(offset_);
    return {fault, position_, excerpt(rest.substr(0, rest.find('\n'))), std::move(wanted)};
}

void CharacterStream::refill() {
    text_.clear();
    offset_ = 0;
    while (text_.empty() && !exhausted_) {
        const std::string_view bytes = source_();
        exhausted_ = bytes.empty();
        text_ = foldedToAscii(decoder_.decode(bytes, exhausted_));
    }
}

} // namespace nqueens

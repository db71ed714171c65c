#include "formats/line_shapes.h"

#include <bit>

namespace nqueens {
namespace {

template <typename Predicate>
std::int64_t countCharacters(std::string_view text, Predicate matches) {
    // The longest row fits many times over, and a huge line is judged by its start.
    constexpr std::size_t enoughBytes = 1 << 20;
    text = text.substr(0, enoughBytes);
    std::int64_t count = 0;
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        count += int{!isSeparator(character) && matches(character)};
    }
    return count;
}

bool isCellCharacter(char32_t character, const Alphabet& alphabet) {
    return std::u32string_view(U"01.x#*qbw").find(lowered(character)) !=
               std::u32string_view::npos ||
           (alphabet.open && lowered(character) == lowered(*alphabet.open));
}

/// Any character can be a forbidden square once the user has named the open one.
bool isRowInOwnAlphabet(const LineCursor& lines, const Alphabet& alphabet) {
    if (!alphabet.open || alphabet.forbidden || hasWords(lines.line())) return false;
    const LineCursor next = lines.next();
    return !isNumber(next.line()) && widthOf(lines.line()) == widthOf(next.line());
}

} // namespace

std::int64_t widthOf(const TextLine& line) {
    return countCharacters(line.content, [](char32_t) { return true; });
}

bool isNumber(const TextLine& line) {
    return isAllDigits(line.content.substr(line.content.starts_with('-') ? 1 : 0));
}

bool opensBrackets(const TextLine& line) {
    if (!line.content.starts_with('[') && !line.content.starts_with('{')) return false;
    const auto inWord = [](char32_t character) {
        return character >= 0x80 || (isLetter(character) && !isCellCharacter(character, {}));
    };
    // "[Sample input]" is a title, but a quoted row is a row in any alphabet.
    const std::string_view start = line.content.substr(0, line.content.find_first_of("[{\"'", 1));
    return countCharacters(start, inWord) == 0;
}

bool isProse(const TextLine& line, const Alphabet& alphabet) {
    if (isNumber(line) || opensBrackets(line)) return false;
    const std::int64_t width = widthOf(line);
    const std::int64_t cells = countCharacters(
        line.content, [&](char32_t character) { return isCellCharacter(character, alphabet); });
    return 2 * cells <= width && countCharacters(line.content, isDigit) < width;
}

bool hasWords(const TextLine& line) {
    std::uint32_t letters = 0;
    for (std::string_view text = line.content; !text.empty();) {
        const char32_t character = takeCharacter(text);
        const bool isForeignLetter = (character >= 0x370 && character < 0x2000) ||
                                     (character >= 0x3040 && character < 0xD800);
        if (isForeignLetter) return true;
        if (isLetter(character) && !isCellCharacter(character, {}))
            letters |= 1U << (lowered(character) - 'a');
    }
    return std::popcount(letters) >= 3;
}

void skipHeadings(LineCursor& lines, const Alphabet& alphabet) {
    for (; !lines.atEnd(); lines.advance()) {
        const std::string_view content = lines.line().content;
        if (startsWithWord(content, "nqueens-board") || startsWithWord(content, "letting ") ||
            startsWithWord(content, "letting\t"))
            return;
        const bool isComment = content.starts_with('$') && !alphabet.open;
        if (!isComment && (!isProse(lines.line(), alphabet) || isRowInOwnAlphabet(lines, alphabet)))
            return;
    }
}

std::int64_t skipTrailingProse(const LineCursor& lines, const Alphabet& alphabet) {
    if (lines.atEnd()) return 0;
    const TextLine& line = lines.line();
    if (isProse(line, alphabet)) return line.number;
    throw InputError(InputFault::ExpectedEnd, line.start(), excerpt(line.content));
}

} // namespace nqueens

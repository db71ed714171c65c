#include "formats/answer_reader.h"

#include "formats/character_stream.h"
#include "formats/claim_builder.h"
#include "formats/text.h"

#include <algorithm>
#include <utility>

namespace nqueens {
namespace {

/// The first character of the answer chooses the format, and a method reads each to the end.
class AnswerParser {
public:
    AnswerParser(const ByteSource& source, int size, Mode mode,
                 const std::function<void(const Claim&)>& onClaim)
        : input_(source), claims_(size, mode, onClaim), size_(size) {}

    std::optional<std::string> read() {
        if (input_.peek() == '`') skipLine();
        skipEmptyLines();
        const char32_t first = lowered(input_.peek());
        if (first == '[' || first == '(') {
            readBrackets();
        } else if (first == 'n') {
            expectWord("number");
            skipLine();
            readColumnLines(true);
        } else if (atNumber()) {
            return readCountOrColumns();
        } else {
            readDrawings();
        }
        return std::nullopt;
    }

private:
    bool atEnd() const { return input_.peek() == CharacterStream::end; }
    bool atLineEnd() const { return atEnd() || input_.peek() == '\n'; }
    bool atNumber() const { return isDigit(input_.peek()) || input_.peek() == '-'; }
    /// Backticks are what remains of a pasted code fence.
    bool atFiller() const { return isSeparator(input_.peek()) || input_.peek() == '`'; }
    std::int64_t line() const { return input_.position().line; }

    void skipEmptyLines() {
        while (input_.peek() == '\n' || atFiller())
            input_.advance();
    }

    void skipLine() {
        for (; !atLineEnd(); input_.advance())
            if (input_.peek() & 0x80) throw input_.unexpected(InputFault::ExpectedSolution);
    }

    void expectWord(std::string_view word) {
        const InputError other = input_.unexpected(InputFault::ExpectedSolution);
        for (const char letter : word) {
            if (lowered(input_.peek()) != static_cast<char32_t>(letter)) throw InputError(other);
            input_.advance();
        }
    }

    /// Its first digits also go to `digits`, if given.
    std::int64_t readNumber(std::string* digits = nullptr) {
        constexpr std::int64_t huge = 100'000'000'000'000'000;
        constexpr std::size_t beyondEveryCount = 60;
        const bool negative = input_.peek() == '-';
        if (negative) input_.advance();
        if (negative && digits) *digits += '-';
        if (!isDigit(input_.peek())) throw input_.unexpected(InputFault::ExpectedSolution);
        std::int64_t value = 0;
        for (; isDigit(input_.peek()); input_.advance()) {
            value = std::min(huge, value * 10 + (input_.peek() - '0'));
            if (digits && digits->size() < beyondEveryCount) *digits += input_.peek();
        }
        if (input_.peek() == '.') expectWord(".0"); // as data frames write whole numbers
        if (atNumber()) throw input_.unexpected(InputFault::ExpectedSolution);
        return negative ? -value : value;
    }

    std::optional<std::string> readCountOrColumns() {
        const std::int64_t firstLine = line();
        std::string digits;
        const std::int64_t first = readNumber(&digits);
        while (input_.peek() != '|' && atFiller())
            input_.advance();
        const bool alone = atLineEnd();
        if (alone) skipEmptyLines();
        if (atEnd() && size_ > 1) return digits;
        claims_.addColumn(first, firstLine);
        if (alone) endColumnLine();
        readColumnLines(false);
        return std::nullopt;
    }

    void endColumnLine() {
        claims_.endColour();
        claims_.endClaim(1);
    }

    void readColumnLines(bool numbered) {
        bool atRowNumber = numbered;
        while (!atEnd()) {
            if (atNumber()) {
                const std::int64_t numberLine = line();
                const std::int64_t number = readNumber();
                claims_.start(numberLine);
                if (!std::exchange(atRowNumber, false)) claims_.addColumn(number, numberLine);
                continue;
            }
            if (input_.peek() == '\n') {
                endColumnLine();
                atRowNumber = numbered;
            } else if (input_.peek() == '|') {
                claims_.endColour();
            } else if (!atFiller()) {
                throw input_.unexpected(InputFault::ExpectedSolution);
            }
            input_.advance();
        }
        endColumnLine();
    }

    void readSquare() {
        std::optional<Colour> queen;
        switch (lowered(input_.peek())) {
        case 'q':
        case 'b': queen = Colour::Black; break;
        case 'w': queen = Colour::White; break;
        case '.':
        case 'x':
        case '#':
        case '*': break;
        default: throw input_.unexpected(InputFault::ExpectedSolution);
        }
        claims_.addSquare(queen, line());
        input_.advance();
    }

    /// Under "Solution K:" headings a drawing runs to the next; without them it has N rows.
    void readDrawings() {
        bool headed = false;
        for (; !atEnd(); skipEmptyLines()) {
            if (lowered(input_.peek()) == 's') {
                claims_.endClaim(1);
                claims_.start(line());
                expectWord("solution");
                skipLine();
                headed = true;
                continue;
            }
            while (!atLineEnd()) {
                if (atFiller())
                    input_.advance();
                else
                    readSquare();
            }
            claims_.endRow();
            if (!headed && claims_.hasEveryRow()) claims_.endClaim(1);
        }
        claims_.endClaim(1);
    }

    void readQuotedRow() {
        const char quote = input_.peek();
        input_.advance();
        while (input_.peek() != quote)
            readSquare();
        input_.advance();
        claims_.endRow();
    }

    /// Reads one array, with the arrays inside it. An innermost one holds a colour's columns or a
    /// drawing's rows.
    void readArray(int depth) {
        constexpr int deepest = 3;
        if (depth > deepest) throw input_.unexpected(InputFault::ExpectedSolution);
        input_.advance();
        enum class Content : std::uint8_t { Nothing, Columns, Rows, Arrays };
        Content content = Content::Nothing;
        const auto expectOnly = [&](Content next) {
            if (content != Content::Nothing && content != next)
                throw input_.unexpected(InputFault::ExpectedSolution);
            content = next;
        };
        for (char next = input_.peek(); next != ']' && next != ')'; next = input_.peek()) {
            if (atEnd()) throw input_.unexpected(InputFault::ExpectedOneOf, "]");
            if (next == '[' || next == '(') {
                expectOnly(Content::Arrays);
                readArray(depth + 1);
            } else if (isQuote(next)) {
                expectOnly(Content::Rows);
                if (!std::exchange(inDrawing_, true)) claims_.endClaim(0);
                readQuotedRow();
            } else if (next == '\n' || isSeparator(next)) {
                input_.advance();
            } else {
                expectOnly(Content::Columns);
                const std::int64_t numberLine = line();
                claims_.addColumn(readNumber(), numberLine);
            }
        }
        if (content == Content::Nothing && depth > 1) claims_.start(line());
        input_.advance();
        inDrawing_ = false;
        claims_.endColour();
        // The colours of the array format follow each other on a line, which ends the claim.
        if (content != Content::Columns || (depth > 1 && claims_.hasEveryColour()))
            claims_.endClaim(0);
    }

    void readBrackets() {
        while (!atEnd()) {
            if (input_.peek() == '[' || input_.peek() == '(') {
                readArray(1);
                continue;
            }
            if (input_.peek() == '\n')
                claims_.endClaim(0);
            else if (!atFiller())
                throw input_.unexpected(InputFault::ExpectedSolution);
            input_.advance();
        }
        claims_.endClaim(0);
    }

    CharacterStream input_;
    ClaimBuilder claims_;
    int size_;
    bool inDrawing_ = false;
};

} // namespace

std::optional<std::string> readAnswer(const ByteSource& source, int size, Mode mode,
                                      const std::function<void(const Claim&)>& onClaim) {
    return AnswerParser(source, size, mode, onClaim).read();
}

} // namespace nqueens

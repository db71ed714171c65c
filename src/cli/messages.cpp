#include "cli/messages.h"

#include <cstdio>

namespace nqueens::cli {
namespace {

std::string insteadOf(const InputError& error, const std::string& expected) {
    return "expected " + expected + ", found " +
           (error.found.empty() ? "nothing more" : '"' + error.found + '"');
}

std::string causeOf(const InputError& error) {
    const std::string expected = std::to_string(error.expected);
    switch (error.fault) {
    case InputFault::NoBoard: return "expected a board: a size, a grid, or a .nq or .param file";
    case InputFault::NotText:
        return "this is not text; save a spreadsheet or document as text first";
    case InputFault::FileTooLarge: return "a board file may have at most " + expected + " MiB";
    case InputFault::TooManyBoards: return "a file may hold at most " + expected + " boards";
    case InputFault::SizeOutOfRange:
        return "the size must be 1 to " + expected + ", not " + error.found;
    case InputFault::WrongSize:
        return "the size must be " + expected + ", not " + std::to_string(error.actual);
    case InputFault::NewerVersion:
        return "this board file is of version " + error.found +
               ", which needs a newer release; this one reads up to version " + expected;
    case InputFault::RowLength:
        return "the row has " + counted(error.actual, "square") + ", expected " + expected;
    case InputFault::MissingRows:
        return "the board ends after " + counted(error.actual, "row") + ", expected " + expected;
    case InputFault::ExtraRow: return "one row too many for a board of size " + expected;
    case InputFault::BlankCell:
        return "a cell is empty; fill every square, as with 1 for open and 0 for forbidden";
    case InputFault::SquareOffBoard:
        return "the square " + error.found + " is off the " + expected + 'x' + expected + " board";
    case InputFault::PinOnForbidden:
        return "the square " + error.found + " is pinned and forbidden";
    case InputFault::WhitePinInSingleMode: return "a white pin needs the mode black-white";
    case InputFault::ExpectedOneOf:
        return insteadOf(error, (error.wanted.size() > 1 ? "one of " : "") + error.wanted);
    case InputFault::ExpectedWord:
        return insteadOf(error, error.wanted.find(',') == std::string::npos
                                    ? '"' + error.wanted + '"'
                                    : "one of: " + error.wanted);
    case InputFault::ExpectedNumber: return insteadOf(error, "a whole number");
    case InputFault::ExpectedEnd: return insteadOf(error, "the end of the input");
    case InputFault::ExpectedSolution: break;
    }
    return insteadOf(error, "solutions as columns, array, csv, leetcode or board");
}

const char* causeOf(const CheckpointError& error) {
    using Kind = CheckpointError::Kind;
    switch (error.kind) {
    case Kind::NotCheckpoint: return "this is not a checkpoint";
    case Kind::Damaged: return "the checkpoint is damaged";
    case Kind::NewerVersion: return "the checkpoint is of a version that needs a newer release";
    case Kind::OtherBoard: return "the checkpoint is for another board or mode";
    case Kind::OtherScope: return "the checkpoint and this count differ in --unique";
    case Kind::OtherShare: return "the checkpoint is for another --part";
    case Kind::OtherMethod:
        return "the checkpoint is from a release that splits this count otherwise";
    case Kind::InUse: break;
    }
    return "another count is using the checkpoint";
}

} // namespace

void tell(const std::string& programName, const std::string& message) {
    std::fprintf(stderr, "%s: %s\n", programName.c_str(), message.c_str());
}

std::string counted(Count number, const std::string& noun) {
    return toDecimal(number) + ' ' + noun + (number == 1 ? "" : "s");
}

std::string placeIn(const std::string& source, TextPosition position) {
    std::string place = source == "-" ? "standard input" : source;
    if (position.line > 0) place += ", line " + std::to_string(position.line);
    if (position.column > 0) place += ", column " + std::to_string(position.column);
    return place;
}

std::string describe(const InputError& error, const std::string& source) {
    return placeIn(source, error.position) + ": " + causeOf(error);
}

std::string describe(const FileError& error) {
    const bool reading = error.action == FileError::Action::Read;
    const std::string stream = reading ? "standard input" : "standard output";
    return (reading ? "cannot read " : "cannot write ") +
           (error.path.empty() ? stream : error.path.string()) + ": " + error.code().message();
}

std::string describe(const CheckpointError& error, const std::string& path) {
    return path + ": " + causeOf(error) + "; it was left as it is";
}

} // namespace nqueens::cli

#pragma once

#include <string_view>

namespace nqueens::testing {

/// Gives the bytes to every reader. Throws std::logic_error if one breaks a promise.
void exerciseReaders(std::string_view bytes);

} // namespace nqueens::testing

#pragma once

#include "engine/lesson/stepper.h"

#include <string>

namespace nqueens {

/// The last step as a line of `nqueens trace`, such as "place 2,3\n". Empty at the start.
std::string traceLine(const Stepper& stepper);

/// The queen board and the attack board side by side, and then an empty line.
std::string twinBoardsText(const Stepper& stepper);

} // namespace nqueens

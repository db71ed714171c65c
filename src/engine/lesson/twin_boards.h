#pragma once

#include "core/board.h"
#include "engine/lesson/stepper.h"

#include <optional>
#include <vector>

namespace nqueens {

enum class Threat : std::uint8_t {
    None,
    Older,
    Newest, ///< Attacked by the newest queen and by no other.
};

/// What the lesson shows beside the queens.
struct AttackBoard {
    Colour colour = Colour::Black; ///< The colour that is searching; only its queens attack.
    std::optional<int> row;        ///< The row that the step worked on.
    std::optional<Square> newest;  ///< The colour's last placed queen that still stands.
    std::vector<Threat> threats;   ///< Row by row.
};

AttackBoard attackBoardOf(const Stepper& stepper);

} // namespace nqueens

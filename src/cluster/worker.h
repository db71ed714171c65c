#pragma once

namespace nqueens::cluster {

/// Every rank but 0: counts the units that it is granted until there are no more. Rank 0 reports
/// any failure.
void workForCoordinator();

} // namespace nqueens::cluster

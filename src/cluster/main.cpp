#include "cli/program.h"
#include "cluster/coordinator.h"
#include "cluster/worker.h"

int main(int argc, char** argv) {
    using namespace nqueens;
    const cluster::World world(argc, argv);
    if (cluster::World::rank() > 0) {
        cluster::workForCoordinator();
        return 0;
    }
    cluster::Coordinator coordinator;
    const cli::Program program{
        "nqueens-mpi",
        "Count N-queens solutions across the ranks of an MPI job. Start it with mpirun or srun.",
        {cli::countCommand(std::bind_front(&cluster::Coordinator::count, &coordinator))}};
    return cli::runProgram(program, argc, argv);
}

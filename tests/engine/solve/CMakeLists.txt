add_library(nqueens_hard_boards STATIC ../../benchmarks/hard_boards.cpp)
target_link_libraries(nqueens_hard_boards PUBLIC nqueens_test_support "${CADICAL_LIBRARY}")

add_executable(hard_boards_benchmark ../../benchmarks/hard_boards_benchmark.cpp)
target_link_libraries(hard_boards_benchmark PRIVATE nqueens_hard_boards nqueens_engine)

nqueens_add_test(engine solve_test nqueens_hard_boards nqueens_engine)

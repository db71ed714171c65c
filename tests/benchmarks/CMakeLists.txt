# The baseline gets every advantage: it is tuned for the machine that builds it.
add_executable(textbook textbook.cpp)
target_compile_options(textbook PRIVATE -O3 -march=native)

add_executable(speed_benchmark speed_benchmark.cpp timed_command.cpp)
target_link_libraries(speed_benchmark PRIVATE nqueens_engine nqueens_test_support)
target_compile_definitions(speed_benchmark PRIVATE
  NQUEENS_PROGRAM="$<TARGET_FILE:nqueens>" TEXTBOOK_PROGRAM="$<TARGET_FILE:textbook>")
add_dependencies(speed_benchmark nqueens textbook)

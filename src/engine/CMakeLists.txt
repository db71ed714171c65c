add_library(nqueens_engine STATIC search_options.cpp)
target_link_libraries(nqueens_engine PUBLIC nqueens_core Threads::Threads)

add_subdirectory(solve)
add_subdirectory(lesson)

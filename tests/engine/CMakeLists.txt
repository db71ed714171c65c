add_subdirectory(solve)
add_subdirectory(lesson)

target_sources(nqueens_engine PRIVATE attempt.cpp lesson.cpp stepper.cpp twin_boards.cpp)

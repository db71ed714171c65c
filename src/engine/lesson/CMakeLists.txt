target_sources(nqueens_engine PRIVATE lesson.cpp stepper.cpp twin_boards.cpp)

add_library(nqueens_jobs STATIC
  check.cpp checkpoint.cpp count_ledger.cpp export.cpp file_lock.cpp files.cpp judge_answer.cpp
  long_count.cpp output_file.cpp solution_set.cpp trace_text.cpp unit_set.cpp)
target_link_libraries(nqueens_jobs PUBLIC nqueens_engine nqueens_formats)

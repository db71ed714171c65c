add_library(nqueens_formats STATIC
  answer_headings.cpp answer_reader.cpp board_reader.cpp board_text.cpp board_writer.cpp
  character_stream.cpp claim_builder.cpp csplib_reader.cpp encoding.cpp grid_builder.cpp
  grid_reader.cpp judge.cpp line_shapes.cpp lone_size.cpp native_reader.cpp sheet_cells.cpp
  solution_writer.cpp text.cpp tokens.cpp)
target_link_libraries(nqueens_formats PUBLIC nqueens_core)

add_library(nqueens_gui STATIC
  board/artwork.cpp
  board/board_accessibility.cpp
  board/board_item.cpp
  board/board_painter.cpp
  board/board_picture.cpp
  board/board_view.cpp
  style/accessible_items.cpp
  style/theme.cpp)
target_link_libraries(nqueens_gui PUBLIC nqueens_engine Qt6::Widgets Qt6::Svg Qt6::PrintSupport)
target_precompile_headers(nqueens_gui PRIVATE <QtWidgets> <stop_token> <thread>)
nqueens_use_moc(nqueens_gui)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB bundled CONFIGURE_DEPENDS
     "${resources}/examples/*.nq" "${resources}/icons/*.svg" "${resources}/pieces/*.svg")
qt_add_resources(nqueens_gui bundled PREFIX / BASE "${resources}" FILES ${bundled})

add_executable(nqueens-studio main.cpp)
target_link_libraries(nqueens-studio PRIVATE nqueens_gui)
add_dependencies(programs nqueens-studio)

add_library(nqueens_gui STATIC
  app/help.cpp
  app/main_window.cpp
  app/menus.cpp
  app/status_bar.cpp
  app/studio.cpp
  app/unfinished_work.cpp
  app/views.cpp
  board/artwork.cpp
  board/board_accessibility.cpp
  board/board_image.cpp
  board/board_item.cpp
  board/board_painter.cpp
  board/board_picture.cpp
  board/board_view.cpp
  check/check_dialog.cpp
  check/fault_words.cpp
  document/attempt_history.cpp
  document/counter.cpp
  document/document.cpp
  document/explainer.cpp
  document/heat_mapper.cpp
  document/lesson_player.cpp
  document/output_task.cpp
  document/recovery.cpp
  document/saved_counts.cpp
  document/search.cpp
  document/selection.cpp
  document/solution_cache.cpp
  document/worker.cpp
  document/workspace.cpp
  files/board_chooser.cpp
  files/board_files.cpp
  files/dialogs.cpp
  files/picture_exports.cpp
  files/range_dialog.cpp
  files/sheet.cpp
  files/text_exports.cpp
  gallery/gallery_accessibility.cpp
  gallery/gallery_panel.cpp
  gallery/gallery_view.cpp
  panels/board_editor.cpp
  panels/board_panel.cpp
  panels/class_panel.cpp
  panels/count_panel.cpp
  panels/notice_bar.cpp
  panels/size_box.cpp
  style/accessible_items.cpp
  style/error_words.cpp
  style/theme.cpp
  style/widgets.cpp
  style/words.cpp
  tabs/board_tab.cpp
  tabs/heat_map_tab.cpp
  tabs/heat_scale.cpp
  tabs/solutions_tab.cpp)
target_link_libraries(nqueens_gui PUBLIC nqueens_jobs Qt6::Widgets Qt6::Svg Qt6::PrintSupport)
target_precompile_headers(nqueens_gui PRIVATE <QtWidgets> <stop_token> <thread>)
set_source_files_properties(app/studio.cpp PROPERTIES
  COMPILE_DEFINITIONS NQUEENS_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)
nqueens_use_moc(nqueens_gui)
add_subdirectory(steps)
add_subdirectory(try)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB bundled CONFIGURE_DEPENDS
     "${resources}/examples/*.nq" "${resources}/icons/*.svg" "${resources}/pieces/*.svg")
qt_add_resources(nqueens_gui bundled PREFIX / BASE "${resources}" FILES ${bundled})

set(translations "${PROJECT_SOURCE_DIR}/translations")
qt_add_lrelease(nqueens_gui TS_FILES "${translations}/nqueens_en.ts" "${translations}/nqueens_zh_CN.ts"
                QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(nqueens_gui translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled})
add_custom_target(update_translations
                  COMMAND "${CMAKE_COMMAND}" "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>"
                          -P "${translations}/update.cmake" VERBATIM)

add_executable(nqueens-studio main.cpp)
target_link_libraries(nqueens-studio PRIVATE nqueens_gui)
add_dependencies(programs nqueens-studio)

add_library(nqueens_gui_driver STATIC driver.cpp)
target_link_libraries(nqueens_gui_driver PUBLIC nqueens_gui nqueens_test_support)
target_compile_definitions(nqueens_gui_driver PRIVATE
                           NQUEENS_STORED="${CMAKE_CURRENT_SOURCE_DIR}/stored")

nqueens_add_test(gui lesson_views_test nqueens_gui_driver)
nqueens_add_test(gui window_test nqueens_gui_driver)
nqueens_add_test(gui window_files_test nqueens_gui_driver)
nqueens_add_test(gui window_search_test nqueens_gui_driver)

add_executable(window_benchmark window_benchmark.cpp)
target_link_libraries(window_benchmark PRIVATE nqueens_gui_driver)

add_test(NAME translations
         COMMAND "${CMAKE_COMMAND}" "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>"
                 "-DCHECK_IN=${CMAKE_CURRENT_BINARY_DIR}"
                 -P "${PROJECT_SOURCE_DIR}/translations/update.cmake")
set_tests_properties(translations PROPERTIES LABELS gui)
